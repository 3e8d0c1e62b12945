import { join } from "node:path";
import { Option } from "commander";

export function dataOption(): Option {
  return new Option("--data <folder>", "where matches are stored").default(".data");
}

/** Local workerd keeps every object's database and alarm here, in a folder for each class. */
export function objectsFolder(data: string): string {
  return join(data, "do");
}
