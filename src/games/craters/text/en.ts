import { boardMessages } from "./en-board.ts";
import { campaignMessages } from "./en-campaign.ts";

export const messages = {
  ...boardMessages,
  ...campaignMessages,
  title: "Craters",
  tagline: "Aim with one drag, mind the wind, and blast your friends into the sea.",
  goal: "Be the last team with a worm, or keep the largest share of your hit points until the last round ends.",
  "daily.goal":
    "Beat the bot in as few turns as you can. If the turns are equal, the hit points that you have left decide.",
  "daily.won": "Won in {turns|# turn|# turns}, with {hp} HP left",
  "daily.lost": "No win, with {damage} damage dealt",

  "option.landscape": "Landscape",
  "option.landscape.any": "Surprise me",
  "option.landscape.hills": "Hills",
  "option.landscape.islands": "Islands",
  "option.landscape.bridges": "Bridges",
  "option.landscape.cavern": "Cavern",
  "option.worms": "Worms in a team",
  "option.weapons": "Weapons",
  "option.weapons.standard": "Standard",
  "option.weapons.basics": "Basics only",
  "option.weapons.endless": "All endless",
  "option.wind": "Wind",
  "option.wind.off": "None",
  "option.wind.gentle": "Gentle",
  "option.wind.full": "Strong",
  "option.crates": "Crates",
  "option.crates.none": "None",
  "option.crates.some": "Some",
  "option.crates.many": "Many",
  "option.mines": "Mines",
  "option.barrels": "Barrels",
  "option.floodRound": "The water rises from round",
  "option.rounds": "Rounds",
  "option.image": "Landscape from a picture",
  "option.handicaps": "Handicaps",

  "reason.lastTeam": "A team has lost its last worm.",
  "reason.limit": "The last round is over.",
  "reason.resigned": "A team resigned.",

  "refusal.not_your_turn": "It is not your turn.",
  "refusal.tired": "This worm has walked as far as it can in one turn.",
  "refusal.too_tired_to_jump": "Too little of the walk is left for a jump.",
  "refusal.too_steep": "That is too steep. Try a jump.",
  "refusal.retreating": "You can only get away now.",
  "refusal.second_shot": "The shotgun has one more shot.",
  "refusal.none_left": "You have none.",
  "refusal.one_girder": "Only one girder a turn.",
  "refusal.no_sky": "Not in a cavern.",
  "refusal.too_early": "From round {round}.",
  "refusal.nobody_near": "The bat needs a worm right beside you, on the side that you aim at.",
  "refusal.needs_point": "Choose a spot first.",
  "refusal.outside": "That spot is under water, or outside the landscape.",
  "refusal.too_far": "That is too far from your worm.",
  "refusal.not_free": "Something is in the way there.",
  "refusal.first_passive": "The first seat cannot be passive.",
  "refusal.image_crowded":
    "The picture has level ground for {room|# worm|# worms}, and this match has {needed}. Open air must be transparent.",

  "help.1.title": "Your turn",
  "help.1.text":
    "Your worms take your turns one after another. Walk and jump while the bar lasts, and then fire once. A worm that gets hurt loses the rest of its turn. Teams that move later start with a few more hit points (HP).",
  "help.2.title": "Aim and fire",
  "help.2.text":
    "Drag from your worm: the direction is the angle, and the length is the power. Then press Fire. The dots show only the start of the flight, without wind. The faint trail is your last shot. Drag anywhere else to look around.",
  "help.3.title": "Wind and water",
  "help.3.text":
    "The wind changes every turn, and pushes rockets and flames. Blasts dig craters and throw worms. A worm that falls into the water is lost, and late in the match the water rises.",
  "help.4.title": "Barrels, mines and crates",
  "help.4.text":
    "A barrel explodes when it is hit, and a mine when a worm comes near. A worm that dies explodes too. Walk into a crate to get the weapon or the HP in it.",
  "help.5.title": "Keyboard",
  "help.5.text":
    "Up and down aim, and with Shift they set the power. Hold left or right to walk. J jumps, T aims at the next rival, W chooses a weapon, R sets the fuse or rotates a girder, F fires and N ends the turn. With a weapon that needs a spot, the arrows move the spot.",
} as const;
