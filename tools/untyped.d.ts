// The scripts that tsconfig.json excludes have no types, and those that tsc would infer are wrong.
// With `noResolve` it does not read them, and whatever is imported from them is `any`.
declare module "*.js";
