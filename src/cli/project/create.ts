// Makes a game project. The name `matchstick` in the public registry is not ours, so the project gets a
// tarball of the copy that made it.
import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { inPackage, PACKAGE } from "../../build/site.ts";

interface Manifest {
  files: string[];
  dependencies: Record<string, string>;
  scripts?: object;
  devDependencies?: Record<string, string>;
}

function readManifest(): Manifest {
  return JSON.parse(readFileSync(inPackage("package.json"), "utf8"));
}

/** Returns the tarball's name. It is packed from a copy without scripts, which only a checkout can run. */
function packInto(folder: string): string {
  const { scripts, devDependencies, ...manifest } = readManifest();
  const copy = mkdtempSync(join(tmpdir(), "matchstick-"));
  try {
    for (const path of globSync([...manifest.files, "LICENSE"], { cwd: PACKAGE }))
      cpSync(inPackage(path), join(copy, path), { recursive: true });
    // A project that this copy makes in turn needs to know the versions of its tools.
    writeFileSync(
      join(copy, "package.json"),
      JSON.stringify({ ...manifest, devDependencies }, null, 2),
    );
    const name = execSync("npm pack --silent", { cwd: copy, encoding: "utf8" }).trim();
    cpSync(join(copy, name), join(folder, name));
    return name;
  } finally {
    rmSync(copy, { recursive: true });
  }
}

/** Both npm and Cloudflare accept such a name. */
function nameOf(folder: string): string {
  return (
    basename(folder)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 50) ?? "my-game"
  );
}

function manifestOf(name: string, tarball: string): object {
  const { dependencies, devDependencies } = readManifest();
  const versions = (...names: string[]): object =>
    Object.fromEntries(names.map((one) => [one, { ...dependencies, ...devDependencies }[one]]));
  return {
    name,
    private: true,
    type: "module",
    scripts: {
      dev: "matchstick dev",
      start: "matchstick build && matchstick serve --site .matchstick",
      test: 'matchstick exec node --test "test/**/*.test.ts"',
      typecheck: "matchstick exec tsc",
      login: "matchstick exec wrangler login",
      deploy: "matchstick build && matchstick exec wrangler deploy",
    },
    dependencies: { matchstick: `file:vendor/${tarball}`, ...versions("preact") },
    devDependencies: versions("typescript", "wrangler"),
  };
}

/** The bindings are those of the package's own site. */
function wranglerConfigOf(name: string): string {
  return readFileSync(inPackage("wrangler.toml"), "utf8")
    .replace(/^name = .*/m, `name = "${name}"`)
    .replace(/^main = .*/m, 'main = ".matchstick/dist/worker.js"')
    .replace(/^directory = .*/m, 'directory = ".matchstick/public"')
    .replace(/^\[build\]\r?\n(.+\r?\n)+\r?\n/m, "");
}

export function createProject(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).some((name) => name !== ".git"))
    throw new Error(`${folder} is not empty. Choose a new folder.`);
  mkdirSync(join(folder, "vendor"), { recursive: true });
  cpSync(inPackage("templates/starter"), folder, { recursive: true });
  // npm leaves a file that is called .gitignore out of a package.
  renameSync(join(folder, "gitignore"), join(folder, ".gitignore"));
  const manifest = manifestOf(nameOf(folder), packInto(join(folder, "vendor")));
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  writeFileSync(join(folder, "wrangler.toml"), wranglerConfigOf(nameOf(folder)));
}

export function install(folder: string): void {
  execSync("npm install --no-audit --no-fund", { cwd: folder, stdio: "inherit" });
}
