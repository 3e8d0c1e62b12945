// The tests of Village share these economies.

/**
 * This has the figures of the course listing that the format comes from, including its four
 * mistakes.
 */
export const COURSE = `[ressources] nourriture bois pierre or fer
[unites] chateau ouvrier ferme scierie carriere mine_or mine_fer
[unite] nom=chateau racine proprietaire comportement=chateau
  requis=ouvrier creation=bois.200,pierre.200,or.400
  [commandes] produit=ouvrier.1:1 stop
  exploite=or.10:5,bois.10:5,fer.10.5,pierre.10:5
[unite] nom=ouvrier comportement=ouvrier requis=chateau entretien=nourriture.1 creation=or.50
  [commandes] stop exploite=pierre,fer,or,bois
  produit=ferme:20,scierie:40,mine_or:50,mine_fer:50,chateau:100
  deplace=carriere,scierie,mine_or,mine_fer,chateau,pierre,fer,or,bois
[unite] nom=ferme proprietaire comportement=ferme requis=ouvrier,chateau.1
  creation=bois.20,pierre.20,or.100 [commandes] produit=nourriture.5:-1
[unite] nom=scierie proprietaire comportement=mine requis=ouvrier.1,chateau
  creation=bois.50,pierre.20,or.100 [commandes] exploite=bois.20:5 stop
[unite] nom=carriere proprietaire comportement=mine requis=ouvrier.1,chateau
  creation=bois.50,pierre.20,or.100 [commandes] exploite=pierre.20:5 stop
[unite] nom=mine d'or proprietaire comportement=mine requis=ouvrier.1,chateau
  creation=bois.50,pierre.20,or.100 [commandes] exploite=or.20:2 stop
`;

/** No art or bot knows these names, and a war starts within seconds. */
export const MOON = `[resources] ice.60 air.100
[units] dome robot greenhouse hangar drone laser
[unit] name=dome behaviour=castle root collector health=60
[commands] stop produces=robot:1 harvests=ice.10:1
[unit] name=robot behaviour=worker cost=ice.10 upkeep=air.1 speed=3
[commands] stop harvests=ice produces=greenhouse:2,hangar:2,laser:2
[unit] name=greenhouse behaviour=farm cost=ice.20 [commands] produces=air.5:-1
[unit] name=hangar behaviour=castle cost=ice.70 [commands] stop produces=drone.3:1
[unit] name=drone behaviour=soldier cost=ice.5 requires=hangar speed=4 range=3 attack=10
[commands] stop
[unit] name=laser behaviour=tower cost=ice.500 requires=greenhouse.2 attack=20 range=4
`;

/** This small economy has houses, an age, upgrades and counters. */
export const TRIBE = `[resources] wood.1000 corn.0
[units] camp gatherer tent field iron_age saws shields horns pike horse ram
[unit] name=camp behaviour=castle root collector houses=2 health=500 model=hut
produces=gatherer:2,pike.2:1,horse,ram,iron_age:3,saws:1,shields:1,horns:1 harvests=wood.5:1
[unit] name=gatherer behaviour=worker cost=wood.10 stop harvests=wood produces=tent:2,field:6
[unit] name=tent behaviour=farm cost=wood.20 houses=3
[unit] name=field behaviour=farm requires=iron_age produces=corn.1:-1
[unit] name=iron age behaviour=age cost=wood.100
[unit] name=saws behaviour=upgrade improves=gatherer,field yield=wood.2,corn.3 build_speed=2
[unit] name=shields behaviour=upgrade improves=horse armour=4
[unit] name=horns behaviour=upgrade improves=pike attack=2 range=2 speed=4
[unit] name=pike behaviour=soldier attack=3 bonus=horse.10 health=100
[unit] name=horse behaviour=soldier attack=0 health=100 armour=1
[unit] name=ram behaviour=soldier attack=2 bonus=buildings.30,tent.50 model=catapult
`;
