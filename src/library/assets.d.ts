// matchstick/assets has the types of the files that a board may import. A picture or a sound gives its address.
declare module "*.css";
declare module "*.png" {
  const url: `/${string}`;
  export default url;
}
declare module "*.jpg" {
  const url: `/${string}`;
  export default url;
}
declare module "*.webp" {
  const url: `/${string}`;
  export default url;
}
declare module "*.gif" {
  const url: `/${string}`;
  export default url;
}
declare module "*.svg" {
  const url: `/${string}`;
  export default url;
}
declare module "*.mp3" {
  const url: `/${string}`;
  export default url;
}
declare module "*.m4a" {
  const url: `/${string}`;
  export default url;
}
declare module "*.ogg" {
  const url: `/${string}`;
  export default url;
}
declare module "*.wav" {
  const url: `/${string}`;
  export default url;
}
