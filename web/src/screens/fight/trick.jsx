import { useFinish } from "../../ui/index.js";
import { AimSheet } from "../actions/aim.jsx";

/** An ability picked from the turn's panel. @param {Parameters<typeof AimSheet>[0]} props */
export default function Trick(props) {
  return <AimSheet {...props} run={useFinish(props)} />;
}
