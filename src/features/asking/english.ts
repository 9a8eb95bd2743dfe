// What the matcher knows of English as it is typed on a phone. What each topic's words are is a pack's business.

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

function spellings(table: string): Map<string, string> {
  const rows = table.split(/[;\n]/).flatMap((row) => {
    const [full = '', short] = row.split(':');
    return short ? [...words(short)].map((each): [string, string] => [each, full.trim()]) : [];
  });
  return new Map(rows);
}

/** Contractions, with their apostrophes gone, and shorthand. */
export const SHORTHAND = spellings(`
  you: u ya yu yah ye yew thou thee chu; your: ur yr yer thy yor; yours: urs; yourself: urself; are: r; why: y; see: c
  what: wat wot wut wha whut; where: wer wher wear; who: whom hoo; when: wen; was: wuz; to: 2 ta; for: 4; and: n nd
  what is: whats wats wots wuts; where is: wheres wers; who is: whos whose; how is: hows; when is: whens; why is: whys
  what did: whatd; where did: whered; who did: whod; how did: howd; when did: whend; why did: whyd
  what will: whatll; who will: wholl; who have: whove; what have: whatve; good night: gnight
  what are: whatre; where are: wherere; how are: howre; you are: youre ure; you have: youve uve; you will: youll
  you would: youd; i am: im; i have: ive; it is: its; that is: thats; there is: theres; he is: hes; she is: shes
  they are: theyre; let us: lets; do not: dont dnt; did not: didnt; does not: doesnt; can not: cant cannot
  will not: wont; is not: isnt; are not: arent aint; was not: wasnt; were not: werent; have not: havent
  could not: couldnt; would not: wouldnt; should not: shouldnt; want to: wanna wana; going to: gonna gona gunna
  have to: gotta; give me: gimme; let me: lemme; do you: dya dyou; did you: didja didya
  what are you: whatcha watcha; what do you: whaddya whadya; are you: ru; where are you: wya wru; how are you: hru
  what are you doing: wyd; what is up: sup wassup whatsup wazzup; now: rn atm currently; come on: cmon
  favourite: fav fave favorite; colour: color; people: ppl; about: abt bout; before: b4; with: w wiv
  someone: somebody some1 sum1 sm1; anyone: anybody any1 ne1; something: smth sth summat somethin; anything: anythin
  thanks: thx ty thanx thnx tysm cheers; sorry: sry soz; mum: mom mam mummy mommy mama momma; dad: daddy papa
  boyfriend: bf; girlfriend: gf; because: cos cuz coz bc; know: kno; love: luv; should: shud shd; would: wud
  could: cud; this: dis; that: dat; years: yrs; going: goin; doing: doin; tonight: tonite; night: nite; have: hav hv
  good night: goodnight gn; birthday: bday; okay: ok k alright; were: wr; can: cn; from: frm; out of: outta
`);

/** Whole phrases, once the shorthand is spelt out. */
export const REWRITES: [RegExp, string][] = [
  [/\b(what|where|who|why|how|when) (?:(?:the|in the|in|on) (?:fuck|hell|heck|earth|f)|tf)\b/g, '$1'],
  [/\bwere (?=is\b|are\b|do\b|did\b|can\b)/g, 'where '],
  [/\bis the (?:ghost|spirit)\b(?! room| type)/g, 'are you'],
  [/\b(did|does|can|will) the (?:ghost|spirit)\b/g, '$1 you'],
  [/\bdoes you\b/g, 'do you'],
  [/\b(are|do|did|have|will|can|were|would) not you\b/g, '$1 you not'],
  [/\b(what|which) kinda\b/g, '$1 kind of'],
  [/\byour (?=(?:in|at|here|there|not|a|an|so|going|lying|still|being|from|called)\b)/g, 'you are '],
  [/\bwhereabouts (?=(?:did|do|were|is)\b)/g, 'where '],
  [/\bwhat is it (?:that )?(?=\w+ed\b)|\bwhat was it that\b ?/g, 'what '],
  [/\bhow come\b/g, 'why'],
  [/\b(what|where|who) is the (?:ghosts|spirits)\b/g, '$1 is your'],
  [/\b(?:right now|at the moment|at present)\b/g, 'now'],
];

/** Left out of questions and keywords alike. */
export const FILLERS = words(`
  a an the please pls plz just really actually even exactly ever still lol lmao haha hahaha omg um umm uh erm er hmm oh
  so very truly honestly seriously literally fucking bloody damn freaking ngl tbh btw tho though quite kindly kinda maybe perhaps
`);

/** These may come before a question's first word, or after its last. */
export const PADDING = words(`
  ghost spirit ghostie ghosty mate bro bruh dude man buddy pal friend dear sir madam then now anyway again okay well and
  but or hey hi hello yo oi eh huh there tonight today x xx
`);

/** Among the commonest words of other languages, and no slip for an English one that matters. */
export const FOREIGN = words(`
  tu vous est quel quelle qui quoi je et les une pourquoi du ich bist ist wie warum und nicht der ein eres estas
  esta que como quien donde cual tienes por el sei chi che cosa voce onde quem ben jij waar jest jak
`);

export const ADDRESS = words('you your yours yourself');

/** They count for little in a match. */
export const SMALL_WORDS = words(`
  i me my we us our you your yours yourself he him his she her it they them their this that these those there here is are
  am was were be been being do does did have has had can could will would shall should may might must what where who why
  how when which of in on at to for from with by about as and or but if not no any some all up out off get got go going
  now one tell let
`);

/** Spelt rightly as they stand, so never taken for a slip, and a sign that the question is in English. */
export const PLAIN_WORDS = words(`
  able above after again ago air along already also always another answer anything anyone around ask away back bad bag
  ball bank bar base beach bear beat because become bed beer before begin believe below best better between big bike bill
  bit black blue board boat book both box bread break bring brown bus busy buy call came car card care case cat catch
  change charge cheap check city class clean clear close coat code come cook cool cost count cup cut dark date day deal
  dear deep different dog done door down draw dream drive drop dry during each early earth east easy else end enough
  every everyone everything eye face fact fall far fast few fight file fill film final find fine fire first fish five fix
  flat floor fly follow foot form four free front full fun game gas gave give glass gold golf gone good great green
  ground group grow guess guy hair half hand happen hard hat hate head hear heard heart heat heavy held high hill hit hold
  hole home hope horse hot hour idea ill inside instead into keep kept key kind king knew know lake land large last late
  later lead learn least left less life light like line list little live lock long look lose loss lot loud low made mail
  main make man many map mark match matter mean meet men met mile milk mind mine minute miss money month moon more
  morning most move much near need never new news next nice night nine none north note nothing number often oil okay old
  once only open order other over own page paint park part party pass past pay people person phone pick piece plan
  plane plant point poor post power press pretty price pull push put question quick race rain ran rate rather reach read
  ready real reason red remember rest rice rich ride right river road rock roll room round run said sale same sat save saw
  say school score sea second see seem seen sell send sent set seven shop short show side since sit six size sky slow
  small snow soft sold some someone something sometimes soon sort sound south speak speed spell spend sport stand star
  start state stay step stop store story street such sum sun sure table take talk tall tax team ten test than then thing
  think thought three through time times today together told tomorrow tonight too took top town train tree trip true try
  turn two under until use used usually wait walk wall want war warm wash watch water way weather week well went west
  while white whole wide win wind window wine wish without won wonder wood word work world worth write wrong year yes yet
`);
