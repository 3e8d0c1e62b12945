// The command line loads this bundle only for the commands that build, because esbuild and sharp are slow to load.
export { buildSite } from "./build-site.ts";
export { serveDevelopment } from "./development.ts";
export { siteIn } from "./site.ts";
