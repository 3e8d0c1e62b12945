/** These are the errors and warnings that `readEconomy` can report. */
export const findingMessages = {
  "finding.too_long": "An economy may be at most {most} KB.",
  "finding.not_utf8": "This is not plain UTF-8 text. Save it again as plain text, in UTF-8.",
  "finding.no_resources": "No resource is listed. Start with, say, [resources] wood food.",
  "finding.no_root":
    "No unit is a root, so players would start with nothing. Add root (racine) to a building.",
  "finding.cycle": "These need each other, so none can ever be made: {chain}.",
  "finding.stray": "“{word}” does not belong here.",
  "finding.outside_unit": "“{word}=” belongs in a definition. Put [unit] ([unite]) before it.",
  "finding.no_name": "This definition has no name= (nom=).",
  "finding.second_name": "A second name in one definition. Put [unit] ([unite]) before it.",
  "finding.no_behaviour":
    "“{word}” has no behaviour= (comportement=): worker, soldier, castle, farm, mine, tower, age or upgrade.",
  "finding.needs_value": "“{word}” needs = and a value.",
  "finding.takes_no_value": "“{word}” stands alone, without = or a value.",
  "finding.needs_yield": "A building's harvest needs a yield and a time, such as {word}.10:5.",
  "finding.unknown_section": "Unknown section {word}. Did you mean [{nearest}]?",
  "finding.unknown_keyword": "Unknown keyword “{word}”. Did you mean “{nearest}”?",
  "finding.unknown_behaviour": "Unknown behaviour “{word}”. Did you mean “{nearest}”?",
  "finding.unknown_resource": "Unknown resource “{word}”. Did you mean “{nearest}”?",
  "finding.unknown_unit":
    "Unknown unit “{word}”. Did you mean “{nearest}”? A new one must be listed under [units].",
  "finding.unknown_name":
    "Unknown resource or unit “{word}”. Did you mean “{nearest}”? A new one must be listed under [resources] or [units].",
  "finding.undeclared": "“{word}” is not listed under [resources] or [units].",
  "finding.listed_twice": "“{word}” is listed twice.",
  "finding.defined_twice": "“{word}” is defined twice.",
  "finding.given_twice": "“{word}” is given twice for this unit.",
  "finding.too_many": "“{word}” is one too many: this list holds at most {most}.",
  "finding.long_name": "A name may have at most {most} characters.",
  "finding.bad_plain": "Bad number in “{word}”: here {name} takes none.",
  "finding.bad_amount":
    "Bad number in “{word}”: write a whole amount up to {most}, such as {name}.50.",
  "finding.bad_rate":
    "Bad number in “{word}”: write a whole amount and time from 1 to {most}, such as {name}.10:5.",
  "finding.bad_figure": "Bad number in “{word}”: write a whole number from {least} to {most}.",
  "finding.empty_deposit": "Bad number in “{word}”: a deposit holds at least 1.",
  "finding.unit_without_order":
    "“{word}”: only a resource can be made with no order. Give a time, such as :10.",
  "finding.one_building":
    "“{word}”: buildings are made one at a time. For a time, write : before the number.",
  "finding.dot_for_colon": "“{word}” is read as “{read}”.",
  "finding.taken_for": "“{word}” is taken for the listed “{name}”.",
  "finding.never_defined": "“{name}” is listed but never defined, so references to it are dropped.",
  "finding.never_made": "Nothing produces “{name}”.",
  "finding.unreachable": "“{name}” depends on something that can never be made.",
  "finding.no_collector":
    "“{name}” has a yield but is no collector (proprietaire), so the yield is unused.",
  "finding.no_yield": "“{name}” may harvest “{resource}”, but nothing gives a yield for it.",
  "finding.unknown_model": "Unknown model “{word}”. Did you mean “{nearest}”?",
  "finding.building_model": "“{word}” is the model of a building, but this unit walks.",
  "finding.person_model": "“{word}” is the model of a unit that walks, but this is a building.",
  "finding.needs_amount": "Say how much it adds, such as {word}.5.",
  "finding.researched_once":
    "“{word}”: an age or an upgrade is researched only once. For a time, write : before the number.",
  "finding.not_on_map":
    "“{word}” is an age or an upgrade. Name a worker, a soldier or a building here.",
  "finding.not_for_research":
    "An age or an upgrade cannot have “{word}”. It can add attack, armour, range, speed, build_speed and yield.",
  "finding.only_for_research":
    "“{word}” needs behaviour=upgrade (comportement=amelioration) or behaviour=age.",
  "finding.no_effect":
    "“{name}” improves nothing. It needs both improves= (ameliore=) and a figure to add, such as attack=2.",
  "finding.unused_yield":
    "“{name}” adds to the yield of “{resource}”, but nothing that it improves harvests or makes that.",
  "finding.bonus_unarmed": "“{name}” has a bonus but no attack, so it never fights.",
  "finding.no_room":
    "The starting units fill all the room, and no house can be built, so nobody can be hired. Raise houses= (loge=).",
} as const;
