import "./ui/styles/index.css";
import "./ui/theme.js";
import { useErrorBoundary, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Notices } from "./platform/notices.jsx";
import { route, startRouting } from "./ui/history.js";
import { Button, Empty, Screen } from "./ui/index.js";
import { answer, OpenQuestion } from "./ui/question.jsx";
import { useStore } from "./ui/store.js";

/** @typedef {import("preact").ComponentType<{params: string[]}>} ScreenComponent */

/** @type {Map<string, ScreenComponent>} */
const loaded = new Map();

/** @param {{title: string, children: Children}} props */
function DeadEnd({ title, children }) {
  const ways = (
    <>
      <Button kind="primary" href="#/">
        Go to the start
      </Button>
      <Button onClick={() => location.reload()}>Reload</Button>
    </>
  );
  return (
    <Screen title="Riposte">
      <Empty icon="warning" title={title} action={ways}>
        {children}
      </Empty>
    </Screen>
  );
}

/** A link mangled by a chat app is left for its screen to explain. @param {string} part */
function decode(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** Shows `screens/x/screen.jsx` for "#/x/a/b", with the params "a" and "b". @param {{hash: string}} props */
function Route({ hash }) {
  const [name = "home", ...params] = hash.slice(1).split("/").filter(Boolean).map(decode);
  const [missing, setMissing] = useState(false);
  const [, redraw] = useState({});
  const [crash] = useErrorBoundary((error) => reportError(error));
  const Shown = loaded.get(name);

  useLayoutEffect(() => {
    const load = async () => loaded.set(name, (await import(`./screens/${name}/screen.jsx`)).default);
    if (!Shown) load().then(redraw, () => setMissing(true));
  }, [name, Shown]);

  if (crash)
    return <DeadEnd title="This screen could not be drawn">Everything you did before it is saved.</DeadEnd>;
  if (missing) {
    return (
      <DeadEnd title="This page could not be opened">
        Check the address, and your connection on a first visit.
      </DeadEnd>
    );
  }
  return Shown ? <Shown params={params} /> : null;
}

export function App() {
  useMemo(startRouting, []);
  const hash = useStore(route);
  const [rule, setRule] = useState(/** @type {import("preact").VNode | null} */ (null));

  /** @param {string} topic */
  async function showRule(topic) {
    const { default: RuleSheet } = await import("./screens/rules/sheet.jsx");
    setRule(<RuleSheet topic={topic} onClose={() => setRule(null)} />);
  }

  // A question belongs to the screen that asked it.
  useLayoutEffect(
    () => () => {
      answer(false);
      setRule(null);
    },
    [hash],
  );

  return (
    <>
      <Notices />
      <Route key={hash} hash={hash} />
      <OpenQuestion onRule={showRule} />
      {rule}
    </>
  );
}
