// The kinds of things in Realms. Bots and menus go through each list in its order.

export const SOLDIER_KINDS = ["infantry", "archer", "guard", "cavalry"] as const;
export const MONSTER_KINDS = ["wolf", "wyvern", "ogre"] as const;
export const BUILDING_KINDS = ["port", "tower"] as const;
export const RESOURCE_KINDS = ["fruit", "game", "fish", "ore"] as const;
export const TECH_NAMES = [
  "hunting",
  "climbing",
  "fishing",
  "archery",
  "shields",
  "riding",
  "mining",
  "navigation",
] as const;
export const DIRECTIONS = ["north", "east", "south", "west"] as const;
