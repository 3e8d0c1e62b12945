// Stands in for every push service.
import { createDecipheriv, hkdfSync, randomBytes } from "node:crypto";

const CURVE = { name: "ECDH", namedCurve: "P-256" };
const services = new Map();

/** This replaces `fetch`, so that no request leaves the machine. */
export const pushServices = (url, init) =>
  services.get(String(url))?.(init) ?? Promise.reject(new Error(`No mock for ${url}`));

const derive = (key, salt, info, length) =>
  Buffer.from(hkdfSync("sha256", key, salt, info, length));

/** Decrypts the aes128gcm encoding of RFC 8291, as a browser would. */
async function decrypt(body, pair, publicKey, auth) {
  const salt = body.subarray(0, 16);
  const senderKey = body.subarray(21, 21 + body[20]);
  const sealed = body.subarray(21 + body[20]);
  const sender = await crypto.subtle.importKey("raw", senderKey, CURVE, false, []);
  const shared = await crypto.subtle.deriveBits(
    { name: "ECDH", public: sender },
    pair.privateKey,
    256,
  );
  const secret = derive(
    Buffer.from(shared),
    auth,
    Buffer.concat([Buffer.from("WebPush: info\0"), publicKey, senderKey]),
    32,
  );
  const decipher = createDecipheriv(
    "aes-128-gcm",
    derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
    derive(secret, salt, "Content-Encoding: nonce\0", 12),
  );
  decipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** The public key that signed a request, if the signature holds. */
async function signer(authorization) {
  const [, head, signature, key] = /^vapid t=(.+)\.([^.]+), k=(.+)$/.exec(authorization);
  const algorithm = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  const imported = await crypto.subtle.importKey(
    "raw",
    Buffer.from(key, "base64url"),
    algorithm,
    false,
    ["verify"],
  );
  const holds = await crypto.subtle.verify(
    algorithm,
    imported,
    Buffer.from(signature, "base64url"),
    Buffer.from(head),
  );
  return holds ? key : null;
}

/** A browser's subscription. What reaches it lands in `received`; `answer` is what its service says. */
export async function pushDevice(service = "fcm.googleapis.com") {
  const pair = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  const publicKey = Buffer.from(await crypto.subtle.exportKey("raw", pair.publicKey));
  const auth = randomBytes(16);
  const endpoint = `https://${service}/mock/${randomBytes(8).toString("hex")}`;
  const device = {
    subscription: {
      endpoint,
      keys: { p256dh: publicKey.toString("base64url"), auth: auth.toString("base64url") },
    },
    received: [],
    longest: 0,
    answer: () => 201,
  };
  services.set(endpoint, async ({ body, headers }) => {
    const payload = await decrypt(Buffer.from(body), pair, publicKey, auth);
    device.longest = Math.max(device.longest, body.byteLength);
    device.received.push({
      ...payload,
      signedBy: await signer(new Headers(headers).get("Authorization")),
    });
    return new Response(null, { status: await device.answer() });
  });
  return device;
}
