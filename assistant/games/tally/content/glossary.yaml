level, levels: A level runs from zero to ten. You roll a d20 against three times the level.
difficulty class, dc: The difficulty is three times the level, after easing and hindering.
rising scene, rising method, hex method: A rising scene rolls a bigger die after a harder scene. After level three or four it is a d6, after five or six a d8, and beyond that a d10. Add two, up to ten.
easing, ease, eased: Each step of easing lowers the level by one, which takes three off the difficulty.
easing limit: Two of your tags may ease a task up to level three, three up to level six, four up to level eight, and five beyond. At most two may be gear, and scene Details do not count.
hindering, hinder, hindered, hindrance: Each step of hindering raises the level by one, which adds three to the difficulty. There is no limit.
target, own level: A target with its own level uses it in place of the Scene Level, for rolls against that target only.
result, results, bands, outcomes: A one is Fail, and. Six or more short is Fail, but. Up to five short is Success, but. Meeting the difficulty is Success, and beating it by five is Success, and.
success but: Success, but is one to five short of the difficulty. You do it, at a cost.
success and: Success, and is five or more over the difficulty. You do it, and gain something more.
fail but: Fail, but is six or more short of the difficulty. You fail, yet something is saved.
fail and, natural one: Fail, and is a one on the die, at any level. You fail, and things get worse.
natural twenty: A twenty is nothing special, so levels nine and ten cannot succeed unless they are eased.
declaring intent, intents: The intent is what your character wants from this scene. The scene is resolved once it is achieved, thwarted or really changed.
stake: The stakes are what success gains and what failure costs. If a roll could change neither them nor the intent, do not roll.
escalation, escalating: After a roll that leaves the intent open, escalate. Change the intent, the stakes, or what you can do next.
closing a scene, unresolved scene: A scene closes resolved, early if its stakes no longer matter, or unresolved. Unresolved stakes carry into the next scene as complications.
scene sentences: A Scene Sentence is a mood, a kind of scene and an effect. It sets the tone and changes no roll.
modifier, scene modifier: The weather, time, season and moon colour a scene. They ease or hinder a roll only if you say so.
quest: A quest is a longer goal that scenes advance or threaten. Update it when a scene closes.
clue, insight: A clue is something you have learnt that a later scene can use.
