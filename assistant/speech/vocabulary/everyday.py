"""Words for ordinary talk to be heard as.

A recogniser must pick from its list. With nothing but commands there, it hears commands in all talk.
"""

_WORDS = """
i i'm i'll i've me my you you're your he he's him his she she's her it it's we we're us our they they're them their
this that that's these those there there's here what what's which who where when why how a an the some any all every
each both other another much many most little few and but or so because if then than though while until of in on at
by for from with without about into over under up down out off back away around through before after again already
also always never often only just still even very really quite maybe actually probably almost enough too not no yes
yeah okay oh um uh well right sure sorry thanks please is am are was were be been being have has had do does did don't
doesn't didn't can can't could will won't would should might must go goes going gonna went gone come came get got give
gave take took make made see saw look looking know knew think thought say said tell told ask want need like love try
keep let let's put find found feel hear heard leave left turn move walk run stand sit wait work call talk mean hold
bring open close start use play happen remember thing things something nothing anything everything someone everyone
people person man woman guy guys girl child friend name time day night morning year minute moment way place side front
top end part kind lot bit point idea problem question story word world house home room door wall floor table water
fire light hand head face eyes body money good great bad big small long old new young high low dark hard easy real
whole same different first last next own better best now today together
"""

EVERYDAY = tuple(_WORDS.split())
