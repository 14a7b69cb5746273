export const en = {
  title: "You’re invited to play",
  how: "This game is played in its own app. Open it, choose to join by code, and enter:",
  code: "Room code",
  copy: "Copy code",
  copied: "Code copied!",
  copyByHand: "The code is selected. Copy it from there.",
  lasts: "You need the same version as your friend. The code works until their match starts.",
  broken: "This link is incomplete",
  brokenBody: "Ask your friend to send it again, or to read you the room’s code.",
};
