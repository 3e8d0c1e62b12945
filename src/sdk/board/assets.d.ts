// What scripts/art.ts and scripts/styles.ts let the client import.
declare module "art:*" {
  const svg: string;
  export default svg;
}
declare module "art-url:*" {
  const url: string;
  export default url;
}
declare module "*.css";
declare module "*.txt" {
  const text: string;
  export default text;
}
