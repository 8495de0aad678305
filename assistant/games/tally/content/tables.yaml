# The word lists are from Tag & Tally, (c) 2025-2026, CC BY-SA 4.0. The effects are reworded. See NOTICE.
Descriptors: [tense, quiet, chaotic, melancholy, urgent, stark, dreamlike, grim, surreal, wistful, heated, bleak,
  hopeful, conflicted, gritty, haunting, brutal, mysterious, isolated, joyful, foreboding, twisted, unsettling, fleeting,
  reverent, personal, cryptic, claustrophobic, disorienting, poetic, ominous, bittersweet, triumphant, raw, cold, hollow]
Effects:
  confrontation: [demands a painful choice, gets out of hand, tries what you stand for, turns the tables,
    brings a surprising truth to light, marks body or heart for good]
  discovery: [overturns a belief, opens a way you had not seen, deepens the mystery, digs up an old secret,
    gives a key piece of understanding, casts someone or something in a new light]
  connection: [draws you closer, shows where trust has cracked, starts something fragile, puts devotion on trial,
    holds out a chance to mend, stakes your whole heart]
  reflection: [gives the past a new meaning, shows you at odds with yourself, firms up your purpose,
    brings back what you wish undone, makes things plain by remembering, quietly alters you]
  transition: [closes a chapter, takes you to new surroundings, asks what you will keep, comes to a parting of ways,
    breaks in on something under way, lets you rest before the worst]
  complication: [spoils the plan, attracts unwelcome notice, binds you to an unlikely person, upends what is at stake,
    makes you think on your feet, holds off what seemed certain]
  flashback: [makes an old hurt fresh, shows why someone acts as they do, lets out something long hidden,
    echoes the present, puts a memory in doubt, links you to unfinished business]
  preparation: [shows you less sure than you seem, hands you a surprise edge, finds the plan's weak point,
    winds the nerves tight, sharpens your will, exacts a price for readiness]
Weather: [clear skies, light clouds, strong winds, overcast, light rain or drizzle, heavy rain, thunderstorm, foggy,
  extreme heat, sudden cold snap]
Time: [dawn, dusk, midnight, high noon, twilight, morning, afternoon, late night]
Season: [spring, summer, fall, winter, natural disaster, artificial disaster]
Moon: [new moon, waxing crescent, first quarter, waxing gibbous, full moon, waning gibbous, last quarter, waning crescent]
natural disaster: [wildfire, flood, drought, hurricane, earthquake, blight, volcanic eruption, blizzard]
artificial disaster: [dimensional tear, environmental collapse, temporal anomaly, energy surge, memory distortion,
  mechanical breakdown, biohazard release, signal blackout]
