import { Pressable } from "./button.jsx";
import { classes } from "./format.js";
import { Icon } from "./icon.jsx";

/** @typedef {"party" | "foe" | "good" | "warn" | "bad" | "magic" | "accent"} Tone */

/** @param {{title: Children, action?: Children, class?: string, children?: Children}} props */
export function Section({ title, action, class: extra, children }) {
  return (
    <section class={classes("section", extra)}>
      <div class="section-head">
        <h2>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

/** Controls under a small heading. @param {{title: string, hint?: Children, children?: Children}} props */
export function Group({ title, hint, children }) {
  return (
    <div class="group">
      <h3 class="eyebrow">{title}</h3>
      {hint && <p class="muted small">{hint}</p>}
      {children}
    </div>
  );
}

/** @param {{tone?: Tone, class?: string, children?: Children}} props */
export function Card({ tone, class: extra, children }) {
  return (
    <div class={classes("card", extra)} data-tone={tone}>
      {children}
    </div>
  );
}

/** @param {{tone?: Tone, icon?: string, children?: Children}} props */
export function Badge({ tone, icon, children }) {
  return (
    <span class="badge" data-tone={tone}>
      {icon && <Icon name={icon} />}
      <bdi>{children}</bdi>
    </span>
  );
}

/** A tinted remark. @param {{tone?: Tone, icon?: string, children?: Children}} props */
export function Callout({ tone, icon, children }) {
  return (
    <div class="callout" data-tone={tone}>
      <Icon name={icon ?? (tone === "warn" || tone === "bad" ? "warning" : "info")} />
      <div>{children}</div>
    </div>
  );
}

/**
 * Holds `Row`s. With `repeats`, each of a quick run of taps counts.
 * @param {{label?: string, class?: string, repeats?: boolean, children?: Children}} props
 */
export function List({ label, class: extra, repeats, children }) {
  return (
    <ul class={classes("list", extra)} aria-label={label} data-repeats={repeats}>
      {children}
    </ul>
  );
}

/**
 * `value` is text inside the tappable part; `actions` are controls beside it.
 * @param {{title: Children, detail?: Children, icon?: string, tone?: Tone, value?: Children, actions?: Children,
 *   href?: string, onClick?: () => void, current?: boolean, disabled?: boolean, children?: Children}} props
 */
export function Row({
  title,
  detail,
  icon,
  tone,
  value,
  actions,
  href,
  onClick,
  current,
  disabled,
  children,
}) {
  const content = (
    <>
      {icon && (
        <span class="row-icon">
          <Icon name={icon} />
        </span>
      )}
      <span class="row-text">
        <bdi class="row-title">{title}</bdi> {detail && <bdi class="row-detail">{detail}</bdi>}
        {children}
      </span>
      {value != null && <span class="row-value">{value}</span>}
      {href && !actions && <Icon name="chevron" class="muted" />}
    </>
  );
  return (
    <li class="row" data-tone={tone}>
      {href || onClick ? (
        <Pressable
          class="row-main"
          href={href}
          onClick={onClick}
          disabled={disabled}
          aria-current={current || undefined}
        >
          {content}
        </Pressable>
      ) : (
        <div class="row-main">{content}</div>
      )}
      {actions && <div class="row-actions">{actions}</div>}
    </li>
  );
}

/**
 * Says what to do next where there is nothing to show yet.
 * @param {{icon?: string, title: string, action?: Children, children?: Children}} props
 */
export function Empty({ icon = "dice", title, action, children }) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action && <div class="cluster">{action}</div>}
    </div>
  );
}

/** Stands in for a view that has not arrived, or says why it will not. @param {{error?: {message: string} | null}} props */
export function Loading({ error }) {
  if (error) return <Callout tone="bad">{error.message}</Callout>;
  return (
    <div class="loading" role="status">
      <Icon name="dice" />
      <span class="sr-only">Loading</span>
    </div>
  );
}
