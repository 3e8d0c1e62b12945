/** There are enough names for ten teams of four. */
export const WORM_NAMES = [
  "Noodle Wiggle Pickle Sprout Biscuit Muddy Squirm Pebble Waffle Turnip",
  "Doodle Gumbo Twiggy Crumb Slinky Radish Bubbles Mossy Nugget Ziggy",
  "Pretzel Dumpling Fidget Clover Truffle Squiggle Peanut Jelly Bramble Toffee",
  "Inchy Loopy Compost Parsnip Nibbles Puddle Acorn Curly Fudge Shoelace",
].flatMap((line) => line.split(" "));
