// The kinds of things in Realms. Bots and menus go through each list in its order. An edition has those that
// its figures list.

export const SOLDIER_KINDS = [
  "infantry",
  "archer",
  "guard",
  "cavalry",
  "scout",
  "healer",
  "tamedWolf",
  "swordsman",
  "catapult",
  "knight",
  "warship",
] as const;
export const MONSTER_KINDS = ["wolf", "wyvern", "ogre"] as const;
/** A champion cannot be recruited. It is a reward for a castle's growth. */
export const UNIT_KINDS = [...SOLDIER_KINDS, "champion", ...MONSTER_KINDS] as const;
export const BUILDABLE_KINDS = ["port", "tower", "farm", "sawmill", "mine", "market"] as const;
export const BUILDING_KINDS = [...BUILDABLE_KINDS, "lair"] as const;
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
  "farming",
  "forestry",
  "masonry",
  "trade",
  "roads",
  "scouting",
  "herbs",
  "siegecraft",
  "smithing",
  "warships",
  "chivalry",
  "beastLore",
] as const;
/** These commands exist only where a technology allows them. */
export const ABILITIES = ["clear", "fortify", "road", "lure"] as const;
export const IMPROVEMENTS = ["workshop", "walls", "land"] as const;
export const REWARDS = [...IMPROVEMENTS, "survey", "purse", "champion"] as const;
export const GIFTS = ["stars", "tech", "soldier", "map"] as const;
export const PEOPLES = [
  "woodfolk",
  "highlanders",
  "seafarers",
  "riders",
  "farmers",
  "wardens",
] as const;
export const MAP_SHAPES = ["continent", "lakes", "islands"] as const;
export const CONTACT_REASONS = ["soldiers", "village", "ruin", "monster"] as const;
export const DIRECTIONS = ["north", "east", "south", "west"] as const;
