import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  Button,
  Empty,
  List,
  Loading,
  navigate,
  Row,
  Screen,
  SearchField,
  Section,
  useView,
  useWide,
} from "../../ui/index.js";
import { RulePage } from "./page.jsx";

// Each page is a route of its own, and the contents should be as they were left.
const left = { query: "", scroll: 0, chapters: /** @type {Py.RuleChapter[] | undefined} */ (undefined) };

/** @param {string} topic */
const open = (topic) => navigate(`#/rules/${topic}`);

/** @param {{current?: string}} props */
function Contents({ current }) {
  const [query, setQuery] = useState(left.query);
  const { view, error } = useView("rules.contents", { query });
  const pane = useRef(/** @type {HTMLElement | null} */ (null));
  left.query = query;
  left.chapters = view ?? left.chapters;
  const { chapters } = left;
  useLayoutEffect(() => {
    pane.current?.scrollTo(0, left.scroll);
    pane.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [!chapters]);

  return (
    <nav
      ref={pane}
      class="pane rules-contents"
      aria-label="Rules"
      onScroll={(event) => {
        left.scroll = event.currentTarget.scrollTop;
      }}
    >
      <SearchField label="Search the rules" value={query} onChange={setQuery} />
      {!chapters && <Loading error={error} />}
      {chapters?.length === 0 && (
        <Empty icon="search" title="No rule has those words">
          Try fewer words, or one such as “parry”, “prone” or “DR”.
        </Empty>
      )}
      {chapters?.map(({ title, pages }) => (
        <Section key={title} title={title}>
          <List>
            {pages.map(({ topic, ...link }) => (
              <Row key={topic} {...link} href={`#/rules/${topic}`} current={topic === current} />
            ))}
          </List>
        </Section>
      ))}
    </nav>
  );
}

/** @param {{error?: Error & {kind?: string}}} props */
function NoPage({ error }) {
  if (error?.kind !== "input") return <Loading error={error} />;
  return (
    <Empty icon="book" title={error.message} action={<Button href="#/rules">See all the rules</Button>} />
  );
}

/** @param {{params: string[]}} props */
export default function Rules({ params: [asked] }) {
  const wide = useWide();
  const topic = asked ?? (wide ? "differences" : undefined);
  const { view, error } = useView(topic ? "rules.page" : null, { topic: topic ?? "" });

  if (asked && !wide) {
    return (
      <Screen title={view?.title ?? "Rules"} subtitle={view?.origin} back="#/rules">
        {view ? <RulePage page={view} heading="h2" onOpen={open} /> : <NoPage error={error} />}
      </Screen>
    );
  }
  return (
    <Screen title="Rules" layout="fill">
      <div class="rules-panes">
        <Contents current={topic} />
        {wide && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <div class="pane rules-reading" tabIndex={0}>
            {view ? (
              <>
                <p class="eyebrow">{view.origin}</p>
                <h2 class="display">{view.title}</h2>
                <RulePage page={view} heading="h3" onOpen={open} />
              </>
            ) : (
              <NoPage error={error} />
            )}
          </div>
        )}
      </div>
    </Screen>
  );
}
