// The types that nearly every screen uses.

type Children = import("preact").ComponentChildren;

/** A view or a model object, as Python sends it. */
// biome-ignore lint/suspicious/noExplicitAny: its shape is Python's to say
type Data = Record<string, any>;

type CallName = keyof Py.Calls | (string & {});
type Args<N extends CallName> = N extends keyof Py.Calls ? Py.Calls[N]["args"] : Data;
type Result<N extends CallName> = N extends keyof Py.Calls ? Py.Calls[N]["result"] : Data[string];

/** What follows a call's name. The arguments may be left out if Python needs none of them. */
type Given<N extends CallName, More extends unknown[] = []> =
  Record<never, never> extends Args<N>
    ? [args?: Args<N>, ...Partial<More>]
    : [args: Args<N>, ...Partial<More>];

/** Runs a command, and resolves to something truthy if it went through. */
type Run = (command: Py.In.Command) => Promise<unknown>;
