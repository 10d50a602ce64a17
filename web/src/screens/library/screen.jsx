import { useWide } from "../../ui/index.js";
import { Browse } from "./browse.jsx";
import { CreatureScreen } from "./creature.jsx";
import "./library.css";

/** "#/library", or "#/library/<id>" for one creature. @param {{params: string[]}} props */
export default function LibraryScreen({ params: [id] }) {
  const wide = useWide();
  return id ? <CreatureScreen id={id} /> : <Browse wide={wide} />;
}
