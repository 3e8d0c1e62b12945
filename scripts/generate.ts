// Writes the `*.generated.*` source files, which the build, the linter and the type checker need.
import "./listings.ts";
import "./parser.ts";
