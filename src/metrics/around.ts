type Method = (...args: never[]) => unknown;
type MethodName<Part> = { [Name in keyof Part]: Part[Name] extends Method ? Name : never }[keyof Part];

/** Puts `watcher` around one object's method, so that a part can be measured without knowing of it. */
export function around<Part, Name extends MethodName<Part>>(
  part: Part,
  name: Name,
  watcher: Part[Name] extends (...args: infer Args) => infer Result
    ? (proceed: () => Result, ...args: Args) => Result
    : never,
): void {
  const method = part[name] as Method;
  part[name] = ((...args: never[]) => watcher(() => method.apply(part, args), ...args)) as Part[Name];
}
