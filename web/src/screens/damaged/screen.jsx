import { useEffect } from "preact/hooks";
import { navigate, Screen, useView } from "../../ui/index.js";
import { Damaged } from "./unavailable.jsx";

/** @param {{params: string[]}} props */
export default function DamagedScreen({ params: [fight] }) {
  const { view } = useView("damage.view", { fight });
  useEffect(() => {
    if (view === null) navigate("#/", { replace: true });
  }, [view]);
  return (
    <Screen title="Damaged save" back="#/">
      <Damaged fight={fight} />
    </Screen>
  );
}
