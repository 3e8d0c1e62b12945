// These are the types of the imports that the plugins in build/plugins provide.
declare module "cover:*" {
  const cover: import("./ui/Banner.tsx").CoverArt;
  export default cover;
}
declare module "worker-url:*" {
  const url: string;
  export default url;
}
declare module "text:*" {
  const text: string;
  export default text;
}
declare module "*.wasm" {
  const url: string;
  export default url;
}
declare module "*.woff2" {
  const url: string;
  export default url;
}
declare module "*.css";
declare module "*.txt" {
  const text: string;
  export default text;
}
