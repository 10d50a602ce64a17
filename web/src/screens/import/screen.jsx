import { act, counted, goBack, Screen, toast } from "../../ui/index.js";
import { useImportStep } from "./steps.jsx";

export default function ImportScreen() {
  const { title, subtitle, body, buttons } = useImportStep(
    (sheets) => act("library.add", { sheets }),
    (added) => {
      goBack("#/library");
      toast(`Added ${counted(added, "creature")} to the library.`);
    },
  );
  return (
    <Screen title={title} subtitle={subtitle} back="#/library" dock={buttons} layout="wide">
      {body}
    </Screen>
  );
}
