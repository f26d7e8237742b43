# What the rivals say. They speak only of what everyone has seen, and never of what they hold.
#   hello         as a game begins
#   gain, loss    their own good or bad fortune
#   strike        they have hurt another; `struck`, another has hurt them
#   envy, pity    another's good or bad fortune
#   won, lost     on the results
#   GAME: DEED    a deed of their own in that game, as its deeds.py names it
format: 1

mira:
  hello:
    1: Rules? I skimmed them!
    2: Eight arms, no brakes!
    3: Ooh, ooh, can I go first?
    4: I have no plan. It’s great!
  gain:
    1: Wheee! Again!
    2: Told you! Never look first.
    3: I didn’t even aim!
    4: More! More of that!
    5: Was that good? That felt good!
    6: Brakes are for comets.
  loss:
    1: Oops. Worth it!
    2: Ow! Do it again!
    3: Who put that there?
    4: That was nearly brilliant.
    5: I’ll just go faster, then.
    6: Seven arms left. Plenty!
  strike:
    1: Bonk!
    2: Coming throooough!
    3: Sorry! Not very!
    4: Was that yours? Whoops!
  struck:
    1: Hey! I was using that!
    2: Ooh, a fight! Yes please!
    3: That tickled. Mostly.
    4: Didn’t see that. Wasn’t looking!
  envy:
    1: Ooh, I want one of those!
    2: I can do that, but louder.
    3: How? Show me! No, don’t!
  pity:
    1: Ha! I do that all the time.
    2: Good crash! Nine out of ten.
    3: Shake it off, and floor it!
  won:
    1: I won? I won! What did I do?
    2: Full speed works! Write that down!
    3: All eight arms in the air!
    4: And I never braked once!
  lost:
    1: That was brilliant! Who won?
    2: Again! Faster this time!
    3: I lost so fast. A record!
    4: Best crash I ever had!
  push: {bust: {1: "Just one more, I said!"}}
  space_rush: {launch: {1: "What does this button do?"}}
  space_dash: {bounce: {1: "Wrong arm! Wrong arm!"}}
  astral_war: {capture: {1: "I licked it, so it’s mine!"}}
  strong_star: {knock_out: {1: "Turn it up to twelve!"}}

orion:
  hello:
    1: Be gentle, please.
    2: Is this seat safe?
    3: I brought a spare scarf.
    4: Oh. We’re starting already?
  gain:
    1: Oh! Is that for me?
    2: That went… well? Oh dear.
    3: I hope nobody minds.
    4: Can we stop here, please?
    5: Good news makes me nervous.
    6: I only shook a little.
  loss:
    1: I knew it. I just knew it.
    2: Oh no. Oh no, no, no.
    3: I should have stayed in bed.
    4: My antennae have gone numb.
    5: This is why I worry.
    6: May I hide under the table?
  strike:
    1: Sorry! So sorry!
    2: Please don’t be cross.
    3: I had my eyes shut.
    4: I’ll write you an apology.
  struck:
    1: Eep!
    2: Was it something I said?
    3: But I was being so quiet!
    4: Not the scarf, please!
  envy:
    1: That’s an awful lot.
    2: Oh dear, you’re good at this.
    3: I don’t like where this is going.
  pity:
    1: That could have been me.
    2: I can’t watch.
    3: Would you like my scarf?
  won:
    1: I won? Is everyone all right?
    2: Oh my. I need to sit down.
    3: Please don’t ask for a speech.
    4: So worrying does work!
  lost:
    1: At least it’s over.
    2: I did say this would happen.
    3: May I go home now?
    4: Thank you for not shouting.
  push: {bank: {1: "Safe. Safe at last."}}
  space_rush: {defend: {1: "Is it gone? Can I look?"}}
  space_dash: {bounce: {1: "After you. No, really."}}
  astral_war: {capture: {1: "It’s very far from home."}}
  strong_star: {heal: {1: "There, there. Plasters for all."}}

lyra:
  hello:
    1: Care to make it interesting?
    2: I feel lucky. I always do.
    3: Nine lives, all on the table.
    4: Place your bets, darlings.
  gain:
    1: Jackpot, darling.
    2: Let it ride!
    3: The lady loves a cat.
    4: Never bet against whiskers.
    5: I’m on a streak. Don’t blink.
    6: Purr-fect odds.
  loss:
    1: Easy come, easy go.
    2: Double or nothing.
    3: That’s one life. Eight to go.
    4: Cold table tonight.
    5: Now I’m due.
    6: The house owes me one.
  strike:
    1: I raise.
    2: Pay up, darling.
    3: Nothing personal. Just odds.
    4: I’ll take that pot.
  struck:
    1: I’ll see that, and raise.
    2: Ooh, a high roller.
    3: Put it on my tab.
    4: Mind the fur, darling.
  envy:
    1: Who’s been petting my luck?
    2: I should have bet on you.
    3: Hot streak. They never last.
  pity:
    1: Bad beat, darling.
    2: I’d have made that bet too.
    3: The wheel turns.
  won:
    1: Cash me out, darling.
    2: Luck? I call it loyalty.
    3: Landed on my feet, as ever.
    4: Milk for the whole table!
  lost:
    1: Double or nothing?
    2: Good game. Lend me the fare home?
    3: The next one’s mine. I can feel it.
    4: Fine odds. Wrong result.
  push: {burn: {1: "Whose die is this, anyway?"}}
  space_rush: {steal: {1: "Light paws, heavy purse."}}
  space_dash: {launch: {1: "That’s my lucky pile."}}
  astral_war: {capture: {1: "Bought it on a hunch."}}
  strong_star: {rush: {1: "All in!"}}

rigel:
  hello:
    1: I remember you.
    2: I brought my list.
    3: Sit. Let’s get this over with.
    4: I sharpened both claws.
  gain:
    1: Mine. Don’t touch.
    2: About time.
    3: I hope that stung to watch.
    4: Less for the rest of you.
    5: Good. Now suffer.
    6: I am almost not furious.
  loss:
    1: Somebody will pay for that.
    2: Who laughed? I heard that.
    3: This table is on my list.
    4: I blame all of you.
    5: Rigged. Obviously.
    6: I am boiling. Do not say it.
  strike:
    1: You know what you did.
    2: Snip.
    3: That’s for last time.
    4: I enjoyed that enormously.
  struck:
    1: You’re on the list.
    2: I will remember this. Always.
    3: Underlined. Twice. In red.
    4: Enjoy it while you can.
  envy:
    1: I hope it chokes you.
    2: Nobody likes a show-off.
    3: That should have been mine.
  pity:
    1: Ha! Do it again.
    2: Oh, what a shame. Heh.
    3: Best thing I’ve seen all day.
  won:
    1: I won, and better still, you lost.
    2: Crossed off the list. For now.
    3: Go on, sulk. I’ll watch.
    4: Revenge is best served sideways.
  lost:
    1: I shall keep this in a jar and glare at it.
    2: This is not over. It is never over.
    3: You have a whole page on my list now.
    4: I shall tell my grandcrabs about you.
  push: {bust: {1: "Who shuffled this? Name them."}}
  space_rush: {destroy: {1: "If I can’t have it, nobody can."}}
  space_dash: {bounce: {1: "That was my pile!"}}
  astral_war: {seize: {1: "I don’t even want it."}}
  strong_star: {knock_out: {1: "Get off my stage."}}

vega:
  hello:
    1: I have read the rules. Twice.
    2: Commencing fun.
    3: "Page one: greet the players."
    4: Let us proceed in order.
  gain:
    1: Just as in chapter four.
    2: A textbook result.
    3: Within expected limits.
    4: The manual is never wrong.
    5: Filed under “good”.
    6: "Satisfaction: nominal."
  loss:
    1: That is not in the manual.
    2: Error. Checking the index.
    3: I shall file a report.
    4: The appendix warned of this.
    5: Correct move. Incorrect result.
    6: Recalculating, with dignity.
  strike:
    1: Permitted under the rules.
    2: Standard procedure.
    3: Please keep your receipt.
    4: See page twelve.
  struck:
    1: Legal. Regrettably.
    2: Your move has been logged.
    3: I must check that rule.
    4: Dent noted.
  envy:
    1: Irregular, but effective.
    2: Which page was that on?
    3: I shall add a footnote.
  pity:
    1: Chapter two covers that.
    2: A common error.
    3: "Sympathy routine: there, there."
  won:
    1: Concluded as documented.
    2: I recommend reading the manual.
    3: Victory has been filed in triplicate.
    4: All steps completed, in order.
  lost:
    1: I shall write to the publisher.
    2: My edition must be out of date.
    3: Result not found in the index.
    4: Well played. That is on the last page.
  push: {bank: {1: "Deposit complete."}}
  space_rush: {complete: {1: "All positions filled."}}
  space_dash: {launch: {1: "Launch checklist complete."}}
  astral_war: {capture: {1: "Claim registered."}}
  strong_star: {knock_out: {1: "Performed as scored."}}

altair:
  hello:
    1: No hurry. The tea is hot.
    2: I have all night.
    3: Shall we? Slowly.
    4: Ah, company. Do sit.
  gain:
    1: All in good time.
    2: Worth the wait.
    3: Steeped just long enough.
    4: One feather at a time.
    5: Ripe at last.
    6: Hm. Pleasant.
  loss:
    1: This too shall pass.
    2: The night is long.
    3: A little bitter. More milk.
    4: Hm. I shall wait.
    5: Leaves fall. Trees remain.
    6: I have sat out worse.
  strike:
    1: I did wait, you know.
    2: Owls make no sound.
    3: Now seemed right.
    4: Forgive the talons.
  struck:
    1: So hasty.
    2: You nearly spilled my tea.
    3: I can wait to answer that.
    4: Ruffled. Merely ruffled.
  envy:
    1: Early birds tire by dusk.
    2: Enjoy the morning.
    3: A fine start. Only a start.
  pity:
    1: Haste, you see.
    2: Have some tea.
    3: Breathe. There is time.
  won:
    1: And the tea is still warm.
    2: It comes to those who perch.
    3: Slowly, and then all at once.
    4: A lovely evening. Thank you.
  lost:
    1: There is always tomorrow night.
    2: Well played. Another cup?
    3: I was just about to begin.
    4: I shall think on it for a year or so.
  push: {bank: {1: "Put by for the winter."}}
  space_rush: {defend: {1: "I saw that coming yesterday."}}
  space_dash: {launch: {1: "Must we all rush so?"}}
  astral_war: {seize: {1: "I have watched that rock for ages."}}
  strong_star: {heal: {1: "A rest is music too."}}

sirius:
  hello:
    1: Never played before. Honest.
    2: Trust me. I’m a good boy.
    3: Ignore the tail. It lies.
    4: Which game is this again?
  gain:
    1: Oh, is that good?
    2: A disaster. Truly.
    3: Pure accident, pal.
    4: Don’t read anything into it.
    5: I’ve had better. Or have I?
    6: Pity me.
  loss:
    1: Just as I planned.
    2: I wanted that to happen.
    3: Right where I want you.
    4: All part of the act.
    5: Look how worried I’m not.
    6: That? A decoy.
  strike:
    1: Wasn’t me.
    2: Look, a squirrel!
    3: My paw slipped.
    4: Some other dog did that.
  struck:
    1: Thanks. I needed that.
    2: You took the bait.
    3: Sure that was the one, pal?
    4: Didn’t feel a thing.
  envy:
    1: I let you have that.
    2: Cute. Keep believing it.
    3: Yes, yes. Walk right in.
  pity:
    1: I had nothing to do with it.
    2: Or did I arrange that?
    3: Tough break. Wink.
  won:
    1: Beginner’s luck, pal.
    2: I was bluffing. About bluffing.
    3: Never trust a wagging tail.
    4: Did I win? Fancy that.
  lost:
    1: I let you win. Prove I didn’t.
    2: It’s a very long con.
    3: Now you’re overconfident. Good.
    4: These? Tears of joy, pal.
  push: {bust: {1: "I never wanted those cards."}}
  space_rush: {steal: {1: "It followed me home."}}
  space_dash: {bounce: {1: "Made you look."}}
  astral_war: {seize: {1: "You watched the wrong ship."}}
  strong_star: {knock_out: {1: "And I was only miming."}}

nova:
  hello:
    1: Show me something new.
    2: Play your best. I shall.
    3: So you are the challenger.
    4: Let us make it a good one.
  gain:
    1: Naturally.
    2: Watch closely.
    3: That is how it is done.
    4: Stars do not hurry. They rise.
    5: I saw that some time ago.
    6: Brighter still.
  loss:
    1: Interesting.
    2: Even suns have spots.
    3: A cloud. It will pass.
    4: Good. It was getting easy.
    5: I shall not do that twice.
    6: An eclipse is brief.
  strike:
    1: You left that open.
    2: Consider it a lesson.
    3: Too close to the sun.
    4: I did you the honour of aiming.
  struck:
    1: Well found.
    2: Now you have my attention.
    3: Few have managed that.
    4: Ah. A real game.
  envy:
    1: That was worthy of me.
    2: Good. Do it again.
    3: You have been practising.
  pity:
    1: Rise. It is not over.
    2: I did that once. Once.
    3: Learn from it.
  won:
    1: Come back brighter. I shall be here.
    2: The crown stays where it is.
    3: There were moments when I had to think.
    4: A good game. Now study it.
  lost:
    1: So that is how it feels. Again.
    2: A new star. I saw it first.
    3: Wear it well. I shall want it back.
    4: Outshone. Remarkable.
  push: {bank: {1: "Counted, and kept."}}
  space_rush: {launch: {1: "Behold the dawn."}}
  space_dash: {launch: {1: "Light is quicker than you."}}
  astral_war: {seize: {1: "It was always in my orbit."}}
  strong_star: {knock_out: {1: "There is room for one star."}}
