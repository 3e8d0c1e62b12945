export const share = {
  "share.share": "Share",
  "share.copy": "Copy",
  "share.copied": "Copied.",
  "share.copyByHand": "The text is selected: copy it.",
  "share.qr": "QR code of the link",
} as const;
