import { boardMessages } from "./en-board.ts";

const BLOCKED = "The way is blocked.";
const DOWNWARD = "A worm cannot jump downwards. Aim higher.";
const NO_ROOM = "The ground is in the way of that jump.";

export const messages = {
  ...boardMessages,
  title: "Worms",
  tagline: "Write a program that aims, jumps and fires for your worms.",
  credit:
    "Worms and the script language follow KU Leuven's 2017-18 object-oriented programming project.",
  goal: "Be the last team with a worm, or have the most hit points when the last round ends.",

  "option.landscape": "Landscape",
  "option.landscape.any": "Surprise me",
  "option.landscape.hills": "Hills",
  "option.landscape.islands": "Islands",
  "option.landscape.cavern": "Cavern",
  "option.landscape.mesas": "Mesas",
  "option.worms": "Worms in a team",
  "option.startHp": "Hit points",
  "option.startHp.quick": "Quick: 100–200",
  "option.startHp.classic": "Classic: 1000–2000",
  "option.rounds": "Rounds",
  "option.image": "Landscape from a picture",
  "option.scene": "Scene from a file",

  "reason.lastTeam": "A team has lost its last worm.",
  "reason.limit": "The last round is over.",
  "reason.resigned": "A team resigned.",

  "refusal.not_your_turn": "It is not your turn.",
  "refusal.not_your_worm": "That is not one of your worms.",
  "refusal.needs_ap": "Needs {needed} AP; has {ap}.",
  "refusal.full_turn": "A turn must be less than a full circle, 2π, either way.",
  "refusal.blocked": BLOCKED,
  "refusal.downward": DOWNWARD,
  "refusal.no_room": NO_ROOM,
  "refusal.wizard_rests": "Only once a turn.",
  "refusal.too_few_objects": "The wizard needs two objects.",
  "refusal.scene_and_image": "Choose a picture or a scene, not both.",
  "refusal.image_crowded":
    "The picture has ground for {room|# worm|# worms}, and this match has {needed}. Open air must be transparent; a greater height gives more room.",
  "refusal.scene_seats": "The scene has {teams|# team|# teams}, and the match {seats} seats.",
  "refusal.scene_worm_place":
    "Worm {number} of the scene must be wholly inside the map, with its centre 1 to 1.1 radii from solid ground.",
  "refusal.scene_food_place":
    "Food {number} of the scene must be wholly inside the map, with its centre 0.2 to 0.22 m from solid ground.",
  "refusal.scene_worm_ap": "Worm {number} of the scene can have at most {most} AP.",
  "refusal.scene_team_full": "Worm {number} of the scene would be the fifth in its team.",
  "refusal.scene_team_name": "Worm {number} of the scene has the name of a team-mate.",
  "refusal.scene_team_mass":
    "Worm {number} of the scene must have from half to twice the mass of each team-mate.",

  "script.full_turn":
    "A turn must be less than a full circle, 2π, either way. Angles are in radians: 45° is 0.79.",
  "script.blocked": BLOCKED,
  "script.downward": DOWNWARD,
  "script.no_room": NO_ROOM,
  "script.type.worm": "a worm",
  "script.type.food": "food",
  "script.type.projectile": "a projectile",
  "script.type.aimed": "a worm or a projectile",

  "word.turn":
    "turn a; turns left by a radians, or right if a is negative. A half turn costs 30 AP.",
  "word.move": "move; takes one step along the ground, the way the worm faces.",
  "word.jump": "jump; leaps the way the worm faces, and uses all its AP.",
  "word.eat": "eat; eats food that the worm touches, for 8 AP.",
  "word.fire": "fire; shoots a rifle or a bazooka, at random. It needs 30 AP.",
  "word.getx": "getx o is how far an object is from the left edge, in metres.",
  "word.gety": "gety o is how high an object is, in metres.",
  "word.getradius": "getradius o is an object’s radius.",
  "word.getdir": "getdir o is the heading of a worm or projectile: 0 is right, 1.57 up, 3.14 left.",
  "word.gethp": "gethp o is the hit points of a worm or projectile.",
  "word.getap": "getap o is the action points that a worm has left.",
  "word.getmaxap": "getmaxap o is the action points that a worm starts a turn with.",
  "word.searchobj":
    "searchobj a is the nearest object in the direction a radians left of your heading, or null. It sees through ground.",
  "word.distance": "distance o is the gap between you and an object.",
  "word.sameteam": "sameteam o is true if a worm is in your team.",
  "word.isworm": "isworm o is true for a worm.",
  "word.isfood": "isfood o is true for food.",
  "word.isprojectile": "isprojectile o is true for a projectile.",

  "help.1.title": "Your turn",
  "help.1.text":
    "One worm acts at a time. It starts its turn with 10 more hit points (HP) and full action points (AP). Everything costs AP, even turning round; the turn ends when they run out, or when you end it.",
  "help.2.title": "Aim and fire",
  "help.2.text":
    "Drag from your worm, or tap a spot, to aim. You get a rifle or a bazooka at random, so both paths are drawn: get close and both will hit. The rifle costs 10 AP and does up to 10 damage. The bazooka costs 25 and does up to 67; its power changes with the AP you have left. Do not fire while you touch a spent shot: it goes off.",
  "help.3.title": "Walk and jump",
  "help.3.text":
    "Hold an arrow to walk, and let go to stay there. Worms cling to walls and ceilings: where a walk stops at a wall, hold the arrow again to climb. A jump uses all your AP. A fall costs 3 HP a metre, but a worm that you fall on loses half its HP to you. A worm that leaves the map is gone.",
  "help.4.title": "Food",
  "help.4.text":
    "An apple makes a worm larger, which gives it more AP from its next turn on. A toadstool shrinks it. When worms walk into each other, the smaller one is hurt.",
  "help.5.title": "The wizard",
  "help.5.text":
    "Once a turn you may call the wizard, for free. He picks two things at random: worms share or give HP, a worm is fed or shot, food is poisoned or cured, spent shots are charged or destroy food.",
  "help.6.title": "Programs",
  "help.6.text":
    "At any time, you can hand any of your worms to a program or take it back. Only you see the program and what it prints.",
  "help.7.title": "Keyboard",
  "help.7.text":
    "On the map: up and down aim, finely with Shift; T aims at the next enemy; hold left or right to walk; F fires, J jumps, E eats, W calls the wizard and N ends the turn.",
  "puzzles.angle": "Angle {angle} ({degrees}°)",
  "puzzles.shots": "{count|# shot|# shots} left",
  "puzzles.place.rival": "A rival is {right} m to the right and {up} m up.",
  "puzzles.place.friend": "A friend is {right} m to the right and {up} m up.",
  "puzzles.place.food": "An apple is {right} m to the right and {up} m up.",
  "block.turn": "turn left by %1 radians",
  "block.move": "take a step",
  "block.jump": "jump",
  "block.eat": "eat",
  "block.fire": "fire",
  "block.getx": "x of %1",
  "block.gety": "y of %1",
  "block.getradius": "radius of %1",
  "block.getdir": "heading of %1",
  "block.gethp": "hit points of %1",
  "block.getap": "action points of %1",
  "block.getmaxap": "most action points of %1",
  "block.searchobj": "thing at angle %1",
  "block.distance": "distance to %1",
  "block.sameteam": "%1 is in my team",
  "block.isworm": "%1 is a worm",
  "block.isfood": "%1 is food",
  "block.isprojectile": "%1 is a projectile",
  "block.me": "me",
} as const;
