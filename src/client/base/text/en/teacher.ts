export const teacher = {
  "teach.noKey": "This page needs the teacher's link. Open that link on this device.",
  "teach.tab.lesson": "Lesson",
  "teach.tab.tasks": "Tasks",
  "teach.tab.marks": "Markbook",
  "teach.tab.pupils": "Pupils",
  "teach.tab.results": "Results",
  "teach.tab.settings": "Settings",
  "teach.projector": "Open the projector page",
  "teach.joinAt": "Pupils join at {address} with the code",
  "teach.course":
    "Are you teaching programming? Six lessons are ready, with puzzles, handouts and solutions.",
  "teach.course.open": "See the lesson plans",
  "teach.toMarkbook": "Back to the markbook",
  "teach.keepLink":
    "Keep your teacher's link: it is the only way back into this class. It is under Settings.",
  "teach.nobody": "Nobody is here yet. Put the code on the projector.",
  "teach.returns": "{count|# pupil asks|# pupils ask} to come back",
  "teach.approveAll": "Approve all",
  "teach.approve": "Approve",
  "teach.refuse": "Refuse",
  "teach.refuseAll": "Refuse all",
  "teach.throttled":
    "These pupils are slowed down, because they use an unusual share of the site's quota: {names}.",
  "teach.failing": "This match is not responding. The other matches go on.",
  "teach.request": "{name}, number {number}",
  "teach.contested": "Two devices claim this place. Ask for the number on the pupil's screen.",

  "teach.first": "Start a round",
  "teach.next": "Next round",
  "teach.groups": "Groups",
  "teach.groups.random": "At random",
  "teach.groups.swiss": "By standings",
  "teach.groups.swiss.note": "Swiss pairing",
  "teach.groups.hand": "By hand",
  "teach.groupOf": "Group of {name}",
  "teach.group": "Group {number}",
  "teach.size": "Players in a match",
  "teach.difficulty": "Level of the bots in free seats",
  "teach.clock": "A bot plays a turn after",
  "teach.liveView": "The projector and I see the whole map",
  "teach.programs": "Handed-in programs play for their authors",
  "teach.plan": "{count|# match|# matches} for {pupils|# pupil|# pupils}.",
  "teach.quota": "{minutes} minutes of this use about {percent}% of the free daily quota.",
  "teach.quota.slow": "{count|# pupil has|# pupils have} no socket, which costs more.",
  "teach.quota.over":
    "That is too much for one day. Choose larger groups, a turn-based game or a shorter time.",
  "teach.start": "Start",
  "teach.start.ends": "Starting ends the matches under way, scored as they stand.",
  "teach.contest": "Run the {count} handed-in programs against each other",
  "teach.contest.few":
    "Once two pupils have handed in a program, you can run them all against each other.",

  "teach.pause": "Pause all",
  "teach.resume": "Resume all",
  "teach.end": "End all",
  "teach.end.sure": "End every match now, scored as it stands?",
  "teach.project.sure":
    "The projector shows everything, to the players too, unless you turned off the whole map under Options. Go on?",
  "teach.project": "Project",
  "teach.unproject": "Take off the projector",
  "teach.underWay": "Under way",
  "teach.link.socket": "Connected",
  "teach.link.http": "Connected without a socket",
  "teach.link.idle": "Was here in the last 15 minutes",
  "teach.link.away": "Not connected",
  "teach.link.never": "Has not joined yet",

  "teach.edit": "Edit",
  "teach.editPupil": "Edit {name}",
  "teach.realName": "Real name, which only you see",
  "teach.save": "Save",
  "teach.remove": "Remove from the class",
  "teach.remove.sure":
    "This removes {name}, with their programs, attempts and marks. Lock the class to keep them from joining again.",
  "teach.reslip": "Give a new personal code",
  "teach.reslip.sure": "The old code stops working, and the pupil joins again with the new one.",
  "teach.lock": "Lock the class: admit only those on the list",
  "teach.generatedNames": "Pupils get a generated nickname, and cannot type one",
  "teach.removeMany": "Remove several",
  "teach.removeMany.unlisted": "Tick all without a real name",
  "teach.removeMany.none": "Tick none",
  "teach.removeMany.count": "Remove {count|# pupil|# pupils}",
  "teach.removeMany.sure":
    "This removes them, with their programs, attempts and marks. Lock the class to keep them from joining again.",
  "teach.read": "Read the program",
  "teach.slips": "Print slips",
  "teach.print": "Print",
  "teach.slip.how": "Go to {address} and type the class code {code}. Then type your personal code:",

  "list.title": "Add a class list",
  "list.about":
    "Paste the names, or open a CSV file. Each pupil gets a nickname and a slip with a personal code. Real names are shown to you alone.",
  "list.text": "Names",
  "list.open": "Open a file",
  "list.add": "Add {count|# pupil|# pupils}",
  "list.header": "Header row",
  "list.first": "Name, or first name",
  "list.last": "Last name",
  "list.none": "None",
  "list.known":
    "These were already on the list, and were not added again: {names}. Are they other pupils of the same name?",
  "list.again": "Add {count|# more pupil|# more pupils}",
  "list.encoding": "The file was saved as",
  "list.encoding.utf-8": "UTF-8",
  "list.encoding.windows-1252": "Western (Excel on Windows)",
  "list.encoding.windows-1250": "Central European (Excel on Windows)",
  "list.encoding.macintosh": "Western (Excel on a Mac)",
  "list.encoding.gb18030": "Chinese (Excel on Windows)",
  "list.fault.encoding":
    "Some letters cannot be read, because the file is not UTF-8. Choose how it was saved.",
  "list.fault.binary":
    "This is not a text file. Save it as CSV, or copy the cells and paste them here.",
  "list.fault.large": "This is over the limit of {kilobytes} KB for a class list.",
  "list.fault.cells": "This has more than {limit} rows or columns. Keep only those of your class.",
  "list.fault.empty": "There are no names in this.",
  "list.fault.columns": "It is not clear which columns hold the names. Pick them above.",
  "list.fault.quotes": "A quotation mark in line {line} is never closed.",
  "list.fault.many": "This has {count} names, and a class has at most {limit} pupils.",
  "list.fault.long": "“{name}…” is longer than the {limit} characters of a name.",

  "teach.noResults":
    "These standings begin when a match of a played round ends. A contest has its own table.",
  "teach.scoring":
    "A match is worth up to 1 point: the share of rivals beaten, with a tie as half. Only a pupil's first match of a round counts.",
  "teach.tournament": "Start a new tournament",
  "teach.tournament.sure":
    "The standings start again from nothing. Earlier rounds stay in the export.",
  "teach.rounds": "Round",
  "teach.exportResults": "Export the results",
  "teach.exportPrograms": "Export the programs",
  "teach.noPrograms": "No program has been handed in.",
  "export.nickname": "Nickname",
  "export.realName": "Name",

  "teach.title": "Name of the class",
  "teach.myLink": "Teacher's link",
  "teach.myLink.about":
    "It opens this page on any device, next week too. Keep it from your pupils.",
  "teach.myLink.replace": "Replace this link",
  "teach.myLink.replace.sure":
    "Do this if the link was lost or someone else has it. It stops working on every other device, and so do the second teacher's and the projector's links. Afterwards, copy the new link and keep it.",
  "teach.second": "Second teacher's link",
  "teach.second.about":
    "A colleague can do with it all that you can, except delete the class or change these links.",
  "teach.second.make": "Make a link",
  "teach.second.withdraw": "Withdraw this link",
  "teach.second.withdraw.sure":
    "The link stops working at once, and the projector gets a new link too. Pupils keep their personal codes, which your colleague could see.",
  "teach.screenLink": "Projector's link",
  "teach.screenLink.about": "For the computer at the projector. It shows nicknames only.",
  "teach.checkLink": "Link to check a pupil's device",
  "teach.remember":
    "Remember the class on this device. Turn this off on a computer that pupils use.",
  "teach.kept": "A class is deleted, with its matches, 180 days after its last activity.",
  "teach.delete": "Delete the class",
  "teach.delete.sure":
    "This deletes the class, its pupils, their programs, attempts and marks, and all of its matches. That cannot be undone.",

  "transfer.title": "Move or copy the class",
  "transfer.export": "Export the class",
  "transfer.export.about":
    "The file holds names, tasks, attempts, marks and results, but no links or personal codes. Importing it, here or on another site, makes a new class.",
  "transfer.import": "Import a class",
  "transfer.copy": "Copy without pupils",
  "transfer.copy.about":
    "For next year: a new class with the same tasks, hidden until you show them.",
  "transfer.copyTitle": "Copy of {title}",
  "transfer.done": "This is the new class. It has its own code, links and personal codes.",
  "transfer.fault.large": "The file is over the limit of {megabytes} MB.",
  "transfer.fault.unreadable":
    "The file is not UTF-8 text. Choose the file that “Export the class” saved, unchanged.",
  "transfer.fault.broken":
    "The file is not complete JSON: it goes wrong at line {line}, column {column}. Choose the file that “Export the class” saved, unchanged.",
  "transfer.fault.foreign":
    "This is not a whole export of a class. A list of names is added on the Pupils tab.",
  "transfer.fault.newer": "The file comes from a newer Matchstick. Update this site first.",
} as const;
