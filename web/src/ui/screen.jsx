import { useEffect } from "preact/hooks";
import { IconButton } from "./button.jsx";
import { classes } from "./format.js";
import { goBack, route } from "./history.js";
import { Icon } from "./icon.jsx";
import { Messages } from "./toast.jsx";

const PLACES = [
  { name: "", label: "Play", icon: "swords" },
  { name: "campaign", label: "Campaign", icon: "camp" },
  { name: "library", label: "Library", icon: "skull" },
  { name: "rules", label: "Rules", icon: "book" },
];

function MainNav() {
  const here = route.value.split("/")[1] ?? "";
  return (
    <nav class="main-nav" aria-label="Main">
      {PLACES.map(({ name, label, icon }) => (
        <a key={name} href={`#/${name}`} aria-current={name === here ? "page" : undefined}>
          <Icon name={icon} />
          {label}
        </a>
      ))}
    </nav>
  );
}

/**
 * A top bar, a scrolling body and a dock under the thumb. `back` is where the arrow leads when there is no
 * previous screen; screens without it get the main navigation, unless they stand `alone`.
 * `layout` "wide" lifts the reading width, and "fill" leaves padding and scrolling to the children.
 * With `asking`, the dock holds a question and its keys.
 * @param {{title: string, subtitle?: Children, back?: string, alone?: boolean, actions?: Children,
 *   dock?: Children, asking?: boolean, layout?: "wide" | "fill", class?: string, children?: Children}} props
 */
export function Screen({
  title,
  subtitle,
  back,
  alone,
  actions,
  dock,
  asking,
  layout,
  class: extra,
  children,
}) {
  useEffect(() => {
    document.title = title === "Riposte" ? title : `${title} · Riposte`;
  }, [title]);
  const hasNav = !back && !alone;
  return (
    <div class={classes("screen", hasNav && "has-nav", extra)} data-layout={layout}>
      <header class="top-bar">
        {back && <IconButton icon="back" label="Back" onClick={() => goBack(back)} />}
        <div class="titles">
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {actions}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <main class="screen-body" tabIndex={0}>
        {children}
      </main>
      <footer class="screen-foot">
        <Messages />
        {dock && <div class={classes("dock", asking && "asking")}>{dock}</div>}
      </footer>
      {hasNav && <MainNav />}
    </div>
  );
}
