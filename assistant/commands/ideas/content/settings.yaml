# What differs by setting. `signs` are the words that show a campaign to be in it, and `like` lends the lists that it lacks.
fantasy:
  signs: >-
    fantasy medieval myth mythology mythical sorcery magic mage wizard sorcerer witch spell dragon elf elves dwarf dwarves orc goblin troll
    ogre knight castle king queen kingdom sword dungeon tavern paladin druid bard crossbow potion baron abbot barmaid realm
  woman: Alys | Brenna | Isolde | Maren | Rowena | Sabine | Edda | Gwen | Liora | Tamsin | Yrsa | Oriel | Hild | Elspeth | Maud | Seren
  man: Aldric | Bram | Corin | Dunstan | Garrick | Edmund | Torvald | Wystan | Perrin | Leofric | Hob | Cedric | Joren | Merrick | Odo | Tancred
  family: Ashdown | Blackwood | Fletcher | Greymoor | Thatcher | Underhill | Ravenscar | Cooper | Fairweather | Stonebridge | Marlowe | Tallow | Wyvern | Holt
  role: >-
    blacksmith | pedlar | hedge witch | knight | monk | minstrel | poacher | herbalist | sellsword | tax collector | miller | pilgrim |
    alchemist | squire | innkeeper | cutpurse
  site: watchtower | mill | abbey | barrow | tavern | toll bridge | mine | stone circle | keep | forge | crypt | hunting lodge
  item: >-
    purse of old coins | scroll sealed in black wax | silver dagger | potion with no label | signet ring | holy relic | map on calfskin |
    iron key | bundle of dried herbs | book of spells, half burnt | cloak with a noble's badge | carved horn
  treasure: a coffer of gold | a jewelled cup | a sword with a name | a ring that is warm to the touch | three healing draughts | a royal pardon, left blank | a bolt of rare silk | a dragon's scale
  creature: pack of wolves | giant spider | troll | band of goblins | wild boar | restless spirit | young wyvern | bear
  weapon: spears and shields | bows and long knives | rusty swords | crossbows | axes and torches | staves, and one spell
modern:
  signs: >-
    modern contemporary noir crime espionage superhero metropolis urban detective police cop car phone laptop apartment motel
    highway helicopter camera elevator taxi truck van mafia fbi nightclub subway computer email
  woman: Dana | Priya | Carmen | Joyce | Mei | Tasha | Helen | Amira | Sofia | Ruth | Naomi | Bridget | Keiko | Gloria
  man: Marcus | Ray | Dev | Luis | Frank | Kenji | Tariq | Owen | Victor | Andre | Sam | Dennis | Kwame | Leon
  family: Alvarez | Chen | Okafor | Murphy | Kowalski | Patel | Brandt | Russo | Nguyen | Walker | Haddad | Fischer | Doyle | Park
  role: taxi driver | reporter | nurse | detective | bartender | lawyer | security guard | student | landlord | fence | paramedic | accountant | bouncer | politician's aide
  site: car park | diner | warehouse | motel | subway station | nightclub | clinic | office block | scrapyard | laundrette | rooftop | pawnshop
  item: phone with one number in it | roll of banknotes | hotel key card | pistol, recently fired | memory stick | false passport | envelope of photographs | pawn ticket | set of car keys | police badge | bottle of pills | train ticket for tomorrow
  creature: guard dog | swarm of rats | stray cat | flock of pigeons
  weapon: pistols | bats and chains | one shotgun between them | stun guns | military rifles | nothing that shows
  inn name: "{family}'s | the {epithet} Room | the {epithet} {emblem} | Club {token}"
space:
  signs: >-
    space spaceship starship starfighter sci scifi futuristic galaxy galactic intergalactic planet orbit airlock alien android robot
    laser blaster asteroid hyperspace reactor shuttle droid cryo warp orbital plasma vacuum coolant gravity oxygen hydroponic
    thruster transponder nebula hologram terraform spacesuit spaceport starport stasis hyperdrive lightyear interstellar teleporter
  woman: Nova | Ilsa | Kira | Sunniva | Teyla | Anouk | Zhen | Oksana | Imani | Lyra | Reva | Junia
  man: Cassian | Dax | Orin | Tycho | Ravi | Soren | Jace | Kito | Anders | Ezra | Malik | Renzo
  family: Okonkwo | Voss | Tanaka | Kepler | Drexler | Ibarra | Sung | Halden | Marchetti | Adeyemi | Strand | Volkov
  role: pilot | engineer | medic | salvager | customs officer | asteroid miner | bounty hunter | android steward | navigator | envoy | quartermaster | biologist
  site: docking bay | relay station | mining outpost | hydroponics deck | freighter | research dome | reactor hall | orbital market | cryo vault | landing field
  state: abandoned | crowded | depressurised | well-guarded | scorched | newly built | powerless | frost-covered | spotless | quarantined
  item: cracked data slate | spare power cell | access chip | sealed sample jar | star chart with a gap | emergency beacon | medical kit | stun pistol | flight recorder | crate of ration packs | alien carving | vacuum suit patch
  treasure: a case of refined fuel | an unregistered credit chip | a working alien device | the codes to a ship | a prototype weapon | the claim to a rich asteroid
  creature: rogue maintenance drone | swarm of hull mites | escaped specimen | security robot | creeping alien mould
  weapon: stun batons | laser rifles | cutting torches | sidearms and light armour | a combat drone | nothing that scans
  weather: a dust storm | a solar flare | thin, freezing air | acid drizzle | a meteor shower | dead calm
  town name: "{family} Station | New {town start}{town end} | Port {family} | {family}'s Landing"
  land name: "{family} Prime | the {epithet} {land} | {family}'s World | {emblem} Nine"
  inn name: the Last Orbit | the {epithet} Comet | Zero Gee | the Airlock | the {epithet} {token}
cyberpunk:
  like: modern
  signs: cyberpunk cyber cybernetic megacorporation megacorp corp neon hacker netrunner implant chrome dystopian dystopia drone fixer
  nickname: Glitch | Zero | Static | Neon | Cipher | Razor | Proxy | Echo | Jinx | Socket
  role: fixer | hacker | street surgeon | corporate agent | courier | noodle seller | drone pilot | gang lookout | data broker | bodyguard
  site: night market | capsule hotel | server farm | back-street clinic | corporate lobby | arcade | monorail stop | undercity tunnel
  item: stolen data shard | second-hand implant | untraceable credit stick | signal jammer | corporate pass | smart pistol | somebody's recorded memory | folded drone
  creature: hunter drone | robot guard dog | swarm of rats | runaway delivery robot
western:
  signs: western cowboy sheriff saloon ranch outlaw revolver stagecoach prairie gunslinger marshal deputy posse cattle
  woman: Abigail | Clara | Josie | Hattie | Luz | Pearl | Sadie | Willa | Etta | Consuelo
  man: Amos | Clay | Eli | Wade | Virgil | Mateo | Boone | Jeb | Cyrus | Emmett
  family: Calloway | McCrae | Ortega | Tate | Hollis | Pruitt | Dawson | Freeman | Slade | Whitlock
  role: rancher | deputy | prospector | card sharp | preacher | drover | bounty hunter | storekeeper | telegraph clerk | doctor | horse thief | schoolteacher
  site: saloon | silver mine | ranch house | railway halt | mission | livery stable | trading post | canyon camp | jailhouse | water tower
  item: wanted poster | pouch of gold dust | revolver with one shot left | land deed | marked deck of cards | stick of dynamite | tin star | unsent telegram | bottle of whiskey | pocket watch
  creature: rattlesnake | pack of coyotes | runaway steer | mountain lion | riderless horse
  weapon: revolvers | repeating rifles | one shotgun between them | knives and rope | dynamite
  town name: "{epithet} Gulch | {emblem} Creek | Fort {family} | {family}'s Crossing"
gaslight:
  signs: gaslight victorian steampunk edwardian airship clockwork carriage constable butler vicar telegram parlour governess inspector lovecraftian
  woman: Agatha | Beatrice | Constance | Edith | Florence | Harriet | Lavinia | Millicent | Winifred | Violet
  man: Albert | Barnaby | Cornelius | Edwin | Horace | Jasper | Percival | Reginald | Thaddeus | Walter
  family: Ashworth | Pemberton | Crabtree | Fairfax | Hargreaves | Loxley | Pike | Sedgwick | Whitby | Mountjoy
  role: constable | governess | inventor | cab driver | medium | solicitor | footman | journalist | apothecary | antiquarian | pickpocket | retired colonel
  site: gentlemen's club | railway station | music hall | workhouse | conservatory | museum | foundry | boarding house | wharf | country house
  item: stopped pocket watch | calling card | bottle of laudanum | altered will | clockwork toy | bundle of love letters | sword cane | glass photograph | railway ticket | locket
pirate:
  like: fantasy
  signs: pirate buccaneer galleon cutlass privateer mast sail frigate rum cove nautical bosun schooner
  role: bosun | harbour pilot | ship's cook | privateer | smuggler | navy officer | pearl diver | castaway | chandler | ship's surgeon
  site: cove | lighthouse | wreck | dockside tavern | sea cave | fort | shipyard | fish market | customs house | island camp
  item: half of a chart | brass spyglass | bag of doubloons | letter of marque | keg of powder | captain's log | flintlock pistol | bottle with a note in it | string of pearls | foreign flag
  creature: shark | giant crab | thieving monkey | sea serpent | flock of gulls
  weapon: cutlasses | pistols and boarding axes | muskets | a swivel gun | knives and belaying pins
wasteland:
  like: modern
  signs: wasteland apocalypse apocalyptic zombie mutant radiation bunker fallout scavenger
  role: scavenger | water seller | raider | medic | radio operator | mechanic | caravan guard | seed keeper | scout | prophet
  site: petrol station | bunker | supermarket | overpass | pumping station | walled farm | radio mast | hospital | train yard | crater
  item: can of fuel | water filter | box of mixed bullets | wind-up radio | tin of peaches | gas mask | packet of seeds | course of antibiotics | road map, much corrected | car battery
  treasure: a month of clean water | a vehicle that runs | a crate of medicine | a working generator | the way into a sealed shelter
  creature: pack of feral dogs | mutated boar | swarm of locusts | shambling figure
horror:
  signs: horror haunted ghost vampire werewolf cult cultist gothic eldritch demon ghoul seance occult asylum
  site: chapel | sanatorium | farmhouse | graveyard | attic | well | boathouse | morgue | library | cellar
  item: doll with no face | diary that stops mid-word | jar of teeth | black candle | mirror, painted over | key on a red thread | portrait with your likeness | music box | rusted crucifix | lock of hair
  creature: pale figure | black dog | mass of moths | thing that walks like a man | cloud of flies
  sound: whispering in the walls | slow, wet footsteps | a lullaby | scratching from below | your own name | breathing, close by
