import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button.jsx";
import { classes } from "./format.js";
import { addLayer } from "./history.js";
import { LayerContext, Messages } from "./toast.jsx";
import { keepAboveKeyboard } from "./viewport.js";

/**
 * A modal panel, open for as long as it is drawn. Back, Escape and a tap outside call `onClose`.
 * `tall` fixes its height, so that a list being searched does not jump about.
 * @param {{title: Children, subtitle?: Children, onClose: () => void, actions?: Children, footer?: Children,
 *   tall?: boolean, wide?: boolean, class?: string, children?: Children}} props
 */
export function Sheet({ title, subtitle, onClose, actions, footer, tall, wide, class: extra, children }) {
  const id = useId();
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const pressedOutside = useRef(false);
  const layer = useRef(/** @type {import("./history.js").Layer} */ ({ close: onClose })).current;
  layer.close = () => onClose();

  useLayoutEffect(() => {
    const element = /** @type {HTMLDialogElement} */ (dialog.current);
    element.showModal();
    if (!element.querySelector("[autofocus]")) element.focus();
    layer.element = element;
    const remove = addLayer(layer);
    return () => {
      remove();
      // Closing it before it leaves the page gives the focus back to what opened it.
      element.close();
    };
  }, [layer]);
  useLayoutEffect(() => keepAboveKeyboard(/** @type {HTMLDialogElement} */ (dialog.current)), []);

  /** Android's Back comes as a request to cancel. @param {Event} event */
  function cancel(event) {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  }

  /** Saving, or turning to another page, stops at a field that is wrong. @param {MouseEvent} event */
  function stopAtMistake(event) {
    const own = (/** @type {Element | null} */ element) => element?.closest("dialog") === dialog.current;
    if (!own(/** @type {Element} */ (event.target).closest(".sheet-foot .primary, .segmented button")))
      return;
    const field = [...(dialog.current?.querySelectorAll("[aria-invalid=true]") ?? [])].find(own);
    if (!(field instanceof HTMLElement)) return;
    event.preventDefault();
    event.stopPropagation();
    field.closest("details")?.setAttribute("open", "");
    field.focus();
    field.scrollIntoView({ block: "center" });
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's tap outside
    <dialog
      ref={dialog}
      class={classes("sheet", tall && "tall", wide && "wide", extra)}
      aria-labelledby={id}
      tabIndex={-1}
      onCancel={cancel}
      onClickCapture={stopAtMistake}
      // A browser may close it regardless; it stays for as long as its owner draws it.
      onClose={() => dialog.current?.isConnected && !dialog.current.open && dialog.current.showModal()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && pressedOutside.current && onClose()}
    >
      <LayerContext.Provider value={layer}>
        <div class={classes("sheet-head", !!footer && "dispensable")}>
          <div class="titles">
            <h2 id={id}>
              <bdi>{title}</bdi>
            </h2>
            {subtitle && <p>{subtitle}</p>}
          </div>
          {actions}
          <IconButton icon="close" label="Close" onClick={layer.close} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="sheet-body" tabIndex={0}>
          {children}
        </div>
        <Messages />
        {footer && <div class="sheet-foot">{footer}</div>}
      </LayerContext.Provider>
    </dialog>
  );
}
