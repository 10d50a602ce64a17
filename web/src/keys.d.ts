/** The keys of `T` whose values are a `V`. */
type KeysOf<T, V> = { [K in keyof T]-?: Required<T>[K] extends V ? K : never }[keyof T];
