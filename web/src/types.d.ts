// The types that nearly every screen uses.

type Children = import("preact").ComponentChildren;

/** A view or a model object, as Python sends it. */
// biome-ignore lint/suspicious/noExplicitAny: its shape is Python's to say
type Data = Record<string, any>;

/** Runs a command, and resolves to something truthy if it went through. */
type Run = (command: Data) => Promise<unknown>;
