// Writes the OpenAPI document. It imports the server, so it is checked with the server's types and run by itself.
import { writeFileSync } from "node:fs";
import { createApp } from "../src/server/app.ts";

const info = { title: "Matchstick", version: "1" };
const document = createApp([]).getOpenAPI31Document({ openapi: "3.1.0", info });
writeFileSync(process.argv[2] ?? "openapi.json", JSON.stringify(document));
