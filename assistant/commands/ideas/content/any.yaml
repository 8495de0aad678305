# Lists that suit any setting. A setting's own list of the same name takes the place of one here.
# {list} draws from another list, and {a list} puts "a" or "an" first. Entries are parted by bars.
woman: Ada | Mara | Nell | Iris | Lena | Rosa | Hana | Petra | Odile | Yara | Nadia | Esme | Talia | Greta | Mina | Cora | Zara | Ines | Leila | Vera
man: Tomas | Ivo | Anton | Felix | Jonas | Marek | Osric | Rafi | Silas | Hugo | Emil | Idris | Bruno | Caspar | Nico | Omar | Pavel | Arlo | Levi | Dario
family: Thorne | Vance | Marsh | Okoro | Reyes | Lind | Crane | Haddad | Novak | Frost | Amari | Quill | Dunn | Sato | Vale | Rook | Moreau | Kade | Harrow | Bell
nickname: Patch | Whisper | Lucky | Magpie | Tin Ear | Cricket | Sparrow | Old Salt | Knuckles | Domino | Smoke | Needle
animal name: Biscuit | Ash | Juniper | Captain | Thistle | Pepper | Bramble | Duchess | Soot | Clover | Trouble | Moth
vessel name: the {epithet} {emblem} | the Second Chance | the {emblem}'s Promise | the Long Way Home | the {woman} {family} | the {epithet} Fortune
inn name: the {epithet} {emblem} | the {emblem} and {token} | the {epithet} {token} | the Three {token}s
shop name: "{family} and Company | {family}'s | the {epithet} {token}"
town name: "{town start}{town end}"
land name: the {epithet} {land}
group name: the {epithet} {band} | the {band} of the {token} | the {family} {band}
thing name: Last Word | Old Faithful | Kindness | Winter's Due | the {epithet} {token} | Second Opinion | Long Patience | {family}'s Folly
epithet: Grey | Crooked | Golden | Silent | Restless | Red | Lonely | Broken | Merry | Pale | Wandering | Iron | Hollow | Black | Patient | Silver
emblem: Heron | Fox | Stag | Otter | Raven | Hare | Swan | Wolf | Badger | Falcon | Lion | Wren
token: Lantern | Key | Anchor | Crown | Bell | Kettle | Compass | Star | Wheel | Candle
town start: Ash | Stone | Mill | Raven | Salt | Elder | Cold | Thorn | Oak | Fair | Marsh | High
town end: ford | bridge | haven | field | gate | water | wick | hollow | ridge | well
land: Reach | Hills | Expanse | Vale | Marches | Deep | Barrens | Shore
band: Hand | Circle | Company | Society | Watch | League

role: >-
  trader | guard | healer | courier | cook | thief | scholar | guide | official | smuggler | musician | mechanic | hunter |
  gambler | clerk | veteran | preacher | debt collector | servant | spy
manner: >-
  nervous | cheerful | weary | blunt | charming | suspicious | boastful | soft-spoken | impatient | absent-minded | solemn |
  sly | generous | stubborn | talkative | watchful | proud | gloomy | eager | courteous
knack: >-
  Knows Everyone | Reads People | Quick Hands | Never Forgets a Face | Hard Bargainer | Good in a Fight | Finds a Way In |
  Mends Anything | Moves Unseen | Silver Tongue | Knows the Back Ways | Steady Nerves
flaw: >-
  Deep in Debt | Cannot Keep a Secret | Quick Temper | Easily Flattered | Coward at Heart | Holds a Grudge | Greedy |
  Too Trusting | Bad Knee | Wanted Elsewhere | Superstitious | Drinks Too Much
goal: >-
  pay off a debt | find a missing friend | leave here for good | win back a good name | keep a secret buried | get even with a rival |
  protect their family | get rich quickly | recover something stolen | earn a promotion | be left in peace | learn who betrayed them
look: >-
  tall and stooped, with ink on the fingers | small and quick, in a coat too big | broad, with a broken nose and a gentle voice |
  neat to a fault, and smelling of soap | weathered, with a white streak in the hair | young, in fine clothes gone shabby |
  heavy-eyed, with a scar through one brow | round and ruddy, and never still | gaunt, in gloves that never come off |
  plain and forgettable, but for the laugh
creature: stray dog | flock of crows | swarm of rats | big, half-starved cat | snake | cloud of biting flies

site: >-
  market | storehouse | bridge | tower | workshop | shrine | cellar | garden | lodging house | crossroads | archive | landing stage |
  tunnel | meeting hall | lookout | burial ground
state: >-
  abandoned | crowded | half-flooded | well-guarded | fire-scarred | newly built | overgrown | crumbling | spotless | forgotten |
  draughty | once-grand
feature: >-
  One Way In | Deep Shadows | Unsafe Floor | Every Sound Carries | A Hidden Exit | Watchful Locals | Thick Dust | A Long Drop |
  Plenty of Cover | A Locked Inner Door | Signs of a Struggle | Bitter Cold
item: >-
  bundle of letters | key with no label | purse of foreign money | map with one place circled | well-used knife | ring, engraved inside |
  list of names, some struck out | set of fine tools | bottle of medicine | disguise, neatly folded | portrait of a stranger |
  book of accounts | coil of good rope | sealed packet | broken compass | official's badge
treasure: >-
  a bag of uncut gems | enough money for a month | a fine weapon with a known owner | a deed to some property | a small gold figure |
  a case of rare medicine | a pass that opens most doors | proof of somebody's crime
weapon: knives and clubs | one good weapon, badly kept | the best that money buys | whatever came to hand | something hidden in a sleeve | nothing that shows

npc: "{a manner} {role}"
place: "{a state} {site}"
thing: "{a item}"
contents: "{a item} | {a item} | {a item} | {a item}, and {a item} | {treasure} | {a item}, under a false bottom | nothing but a note: {message}"
sight: >-
  {npc}, who has not noticed you | {a creature} | {a item}, left in plain view | the remains of a hasty camp | signs of a struggle |
  a way further in, half hidden | {npc}, hurt and hiding | tracks that lead to {place}
encounter: >-
  {npc} who needs help | {npc} who blocks the way | {npc} with something to sell | {a creature} | two strangers in a quarrel |
  {npc} on the run | a patrol, looking for somebody | {npc} who has been following you
rumour: >-
  {npc} has come into money, and will not say how | lights have been seen at {place} | somebody in charge is being blackmailed |
  {a role} went missing, and came back changed | there is a reward out for {a item} | the usual way out is no longer safe |
  a stranger has been asking about you | two old enemies were seen together
hook: >-
  {npc} will pay to have {a item} brought back | {npc} needs an escort to {place} | somebody has vanished from {place} |
  {npc} is blamed for another's crime | something is driving people out of {place} | {a item} arrives, meant for somebody else
secret: >-
  a false name | a debt to dangerous people | a second master | a theft that another was blamed for | a fugitive, kept out of sight |
  {a item}, which is stolen | a plan to run tonight | having seen it all happen
clue: >-
  a footprint of the wrong size | {a item}, dropped in haste | a lock opened with its own key | a page torn out | a smell that does not belong |
  two accounts that disagree | something cleaned too well | a witness, {npc}
trap: >-
  a tripwire tied to an alarm | a floor that gives way | a door that locks behind you | a weight, rigged to fall |
  a needle in the handle | bait in the open, and watchers close by
weather: >-
  clear and still | steady rain | thick fog | a rising wind | heavy and hot | bitter cold | low cloud and drizzle | a storm on its way

complication: "{outsider trouble} | {own trouble} | {meeting trouble} | {physical trouble} | {emotional trouble} | {object trouble}"
outsider trouble: >-
  a rival is after the same thing | somebody has been watching all along | those in charge take an interest |
  an old debt is called in, right now | a bystander gets in harm's way | somebody has sold word of your plans
own trouble: >-
  you have left a trail | something that you need was left behind | you make a noise at the worst moment |
  what you were told turns out to be wrong | it takes far longer than you thought | an old injury flares up
meeting trouble: >-
  {npc} appears, and wants an explanation | {a creature} is in the way | somebody who knows your face turns up |
  {npc} begs for help, loudly | a patrol comes early | {npc} mistakes you for somebody else
physical trouble: >-
  something gives way underfoot | the light fails | a fire breaks out | the way back is cut off | water starts to rise | the air thickens, and it is hard to see
emotional trouble: >-
  an ally loses their nerve | an old quarrel boils over | a lie comes out | somebody panics | two promises cannot both be kept |
  the other side has a fair grievance
object trouble: >-
  a piece of your gear breaks | something of yours is missing | what you came for has been moved | you find {a item}, and its owner wants it back |
  your supplies are spoiled | something that you carry gives you away
twist: >-
  an ally has been working for the other side | the enemy wants the same thing as you | the prize is a fake | somebody thought dead is alive |
  the victim arranged it all | you were sent as a decoy | help comes from a rival | there is far less time than you thought

why: "{aid} | {fortune} | {coercion} | {impulse} | {ambition} | {revenge}"
aid: to protect somebody | somebody called for help | to keep a worse thing from happening | an old promise is being kept
fortune: there is money in it | a debt fell due | something valuable was found nearby | somebody was paid well
coercion: somebody made a threat | orders came from above | somebody knows a secret, and is using it | something dangerous left no choice
impulse: sheer panic | a rumour got out of hand | a mistake that nobody will admit | a sign was taken as a warning
ambition: somebody wants to be in charge | to get there before a rival | it is one step in a larger plan | to impress somebody powerful
revenge: an old score is being settled | it is a punishment | somebody was betrayed | to make an example

who: "{npc}"
job: "{a role}"
beast: "{a creature}"
where: "{place}, close by | {place}, a long way off | {place}, back the way you came | {place}, just out of sight"
when: moments ago | within the hour | last night | at dawn | a few days back | long ago
when next: any moment now | within the hour | tonight | at dawn | in a few days | later than anyone would like
hour: just before dawn | early morning | about noon | late afternoon | dusk | close to midnight
how: by a trick | by force | with help from inside | by patience, and good timing | by a way that few know of | by bribery | by pure luck | with {a item}
shop: a pawnshop | a bakery | a tailor's | a tool shop | a bookseller's | a dealer in curios | a druggist's | a front for something else
sort: the most ordinary kind | a rare kind | a dangerous kind | a costly kind | a kind from far away | a kind that you have met before
which: the nearest | the farthest | the least likely | the most obvious | the one that is watched | the last that you try
direction: north | south | east | west | north-east | north-west | south-east | south-west
distance: a stone's throw | a few minutes away | about an hour away | half a day away | a full day away | several days away
duration: a few minutes | about an hour | several hours | a day | a few days | weeks
size: much less than you expected | a little less than you expected | about what you expected | a little more than you expected | twice what you expected | more than you can judge from here
age: younger than you thought | about what you would guess | older than it seems | very old indeed
amount: next to nothing | a little | less than you hoped | just enough | plenty | more than you expected
degree: hardly at all | only a little | somewhat | quite | very | extremely
price: next to nothing | a fair price | a fair price, paid in advance | twice what is fair | more than you have | a favour, in place of money
reaction: hostile | suspicious | afraid | too busy to care | curious | polite, but guarded | friendly, and wanting something | glad to see you
want: money, and soon | safe passage | a message delivered | a name | your silence | {a item} | a favour, to be named later | help against a rival
offer: money, half of it now | a safe place to stay | a way in | a name | {a item} | a favour in return
message: a warning to turn back | a time and a meeting place | a plea for help | a name, and a sum owed | a confession, cut short | directions to {place} | a threat | something in code
knowledge: less than they pretend | who is behind it | the way to {place} | only a rumour, that {rumour} | when it will happen | more than is safe
doing: waiting for somebody | searching for something | packing to leave | quarrelling | keeping watch | hiding something | resting | mending something
sound: slow footsteps | voices, quarrelling | something dripping | metal scraping on stone | somebody humming | {a creature} | a door, swinging loose | knocking, in threes
smell: smoke | damp and rot | cooking | oil and hot metal | strong perfume | something sharp, like medicine | animals | fresh earth
colour: black | white | grey | deep red | faded blue | dark green | yellow | brown
material: iron | old wood | stone | glass | bone | brass | leather | something that you cannot name
death: a fall | poison | a single blow | a sickness | drowning | sheer fright
weakness: pride | fire | an old wound | bright light | somebody they love | greed
password: "{epithet} {token} | {epithet} {emblem}"
scenery: "{state} and silent | {state}, and larger than it seemed | {state}, with signs of recent use | {state}, and smelling of {smell}"
prompt: "{theme}, and {theme}"
theme: >-
  a debt | a disguise | an escape | a bargain | a warning | hunger | a rival | an heirloom | a mistake | a journey | decay | a promise |
  a boundary | a theft | a ceremony | a return | a shortage | a witness | a shelter | a signal
boon: >-
  you notice something useful | it takes far less time than you feared | nobody has seen you | somebody takes your side |
  you learn who is behind it | you come away with something worth having | another way opens | somebody now owes you |
  your opponent gives something away | you find a safe place to stop | help is on its way | you gain a head start
