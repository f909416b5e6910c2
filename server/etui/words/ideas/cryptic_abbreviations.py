"""Letters that cryptic clues stand words in for."""

_TABLE = """
a ace, about, adult, amp; ab sailor; ac account, bill; ad advert, these days; al aluminium; am morning;
anc party; b bishop, black, born, book, bowled; ba graduate; bc before Christ; br British; bs rubbish;
c about, caught, cold, carbon, hundred; ca about, California; cd disc; ce church; ch church, check, child;
cia spies; co company, firm; cr credit; ct court; cu copper; d daughter, died, five hundred, Democrat;
da prosecutor; dd theologian; di detective; dr doctor; e east, English, energy, ecstasy; ed editor;
eg for example; ep record; er queen, hesitation; est estimated; et alien, and in French; etc and so on;
eu European Union; f female, fine, loud, Fahrenheit; fe iron; ff very loud; fr father, French; ft foot;
g good, gram, grand; gb Britain; gi soldier; gp doctor; h hot, hard, hospital, hour, husband; hr hour;
hm Her Majesty; hq headquarters; i one, island, current; ic in charge; id papers; ie that is; ii eleven;
io ten; iv four; ix nine; j jack, judge; k king, thousand; kg kilo; km kilometre; ko knockout;
l left, large, lake, learner, fifty; la Los Angeles, the French; lb pound; le the French; lp record;
lt lieutenant; m male, married, metre, thousand; ma graduate, mother; mb doctor; mc host; md doctor;
mi motorway; mm millimetre; mo doctor, moment; mp politician; mr mister; ms manuscript; mt mountain;
n north, new, name, knight; na sodium; nb note well; ne north-east; ni Northern Ireland; no number;
nt New Testament; nw north-west; ny New York; o love, nothing, old, ring, oxygen; ob old boy; ok fine;
op work; or soldiers, gold; os outsize, sailor; ot Old Testament; oz ounce; p page, parking, penny, quiet;
pa father, secretary; pb lead; pc policeman, computer; pe exercise; pi very good; pm afternoon, premier;
pp very quiet; pr publicity; ps postscript; pt point, pint; q question, queen; r right, river, king, runs;
ra artist, gunners; rd road; re about, engineers; rev vicar; rm marine; rn navy; rr bishop;
s south, small, second, son; sa sex appeal, South Africa; se south-east; sh quiet; sn tin; sp odds;
ss ship; st street, saint, stone; sw south-west; t time, temperature, ton; ta thanks, volunteers;
tt teetotal, races; tv television; u university, posh, turn; uk Britain; um hesitation; un a French;
us America; v five, versus, very; vi six; w west, wife, with, wicket, women; wc toilet; x ten, kiss, times;
xi team, eleven; y year, unknown, yen; yr year; z unknown, zero
"""

ABBREVIATIONS = dict(" ".join(item.split()).split(" ", 1) for item in _TABLE.split(";"))
