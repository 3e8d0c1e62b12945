/** These are the titles, briefings, guides and bonuses of the missions. */
export const campaignMessages = {
  "campaign.title": "From hamlet to kingdom",
  "campaign.gathering": "First harvest",
  "campaign.gathering.about":
    "Three villagers and a town hall. Gather food to hire more, and wood for their houses and farms.",
  "campaign.gathering.goal": "Have 12 villagers and 2 farms within 7 minutes.",
  "campaign.ages": "Through the ages",
  "campaign.ages.about":
    "Each age opens new buildings and upgrades. The town hall researches it, and a bigger village gets there sooner.",
  "campaign.ages.goal": "Reach the Castle Age within 12 minutes.",
  "campaign.defence": "Hold the line",
  "campaign.defence.about":
    "Five waves of invaders will come from the middle of the map, each larger than the last. Meet them with towers and soldiers.",
  "campaign.defence.goal": "Keep your town hall standing for 7 minutes.",
  "campaign.counters": "Spear, horse and bow",
  "campaign.counters.about":
    "Your rival has riders. Spearmen beat riders, riders beat archers, and archers beat spearmen: hire what beats the soldiers that you see.",
  "campaign.conquest.goal": "Raze your rival's town hall, or be worth more after 30 minutes.",
  "campaign.siege": "The siege",
  "campaign.siege.about":
    "Six towers guard your rival's town hall. Catapults shoot farther than towers and crush buildings, but they need an escort.",
  "campaign.teams": "Side by side",
  "campaign.teams.about":
    "You and an ally face two rivals. Allies see what the other sees, never fight each other, and win together.",
  "campaign.teams.goal":
    "Raze both rivals' town halls, or be the team that is worth more after 30 minutes.",
  "guide.harvest": "Put your three villagers to work: two on food, and one on wood.",
  "guide.hire": "Hire two more villagers at the town hall, and give each a job.",
  "guide.house": "The town hall has room for only 8 people. Build a house.",
  "guide.farm": "A farm makes food with no worker. Build two.",
  "guide.grow":
    "Hire until you have 12 villagers. A lumber camp beside the trees brings in more wood.",
  "guide.work": "Put your villagers to work on wood, food and gold.",
  "guide.barracks": "The Town Age needs a barracks. Build one, and keep hiring villagers.",
  "guide.townAge": "Save food and gold, then research the Town Age at the town hall.",
  "guide.mine": "Build a mine near gold and stone. It raises their yield, and offers an upgrade.",
  "guide.smithy": "The Castle Age needs a smithy. Gather some stone, and build one.",
  "guide.castleAge": "Save food, gold and stone, then research the Castle Age.",
  "guide.tower": "Build a tower on the side that faces the middle of the map.",
  "guide.garrison": "Hire six soldiers. They fight by themselves when they see an invader.",
  "guide.spearmen": "Spearmen beat riders. Hire at the barracks until you have eight.",
  "guide.archers":
    "Your rival will hire spearmen too, and archers beat those. Build an archery range and hire four.",
  "guide.attack":
    "Send at least twelve soldiers together to the rival's town hall, in the opposite corner.",
  "guide.workshop": "Build a workshop. It makes catapults.",
  "guide.catapults": "Make three catapults. They cost wood, gold and stone.",
  "guide.escort":
    "Riders beat catapults, so send at least five spearmen along. Attack the opposite corner.",
  "guide.ally":
    "Your ally has the corner next to yours. Grow to the Town Age, then attack when its army does.",
  "target.seconds.atMost": "Win within {count} seconds.",
  "target.lumber_camp.atLeast": "Build {count|a lumber camp|# lumber camps}.",
  "target.upgrades.atLeast": "Research {count|an upgrade|# upgrades}.",
  "target.hallHealth.atLeast": "Keep {count}% of your town hall's health.",
  "target.soldiers.atLeast": "End with {count} soldiers.",
  "target.catapult.atLeast": "End with {count} catapults.",
  "target.alliesLeft.atLeast": "Keep {count|your ally|# allies} standing.",
} as const;
