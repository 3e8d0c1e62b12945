// This is the service worker.
import "./alerts.ts";
import "./files.ts";
