cues:
  # Success worded with a negation. It is read first, so that its "not" is not taken for a failure.
  - id: relief
    kind: relief
    phrases:
      - no longer <few>(?:crash|fail|hang|freez|occur|appear|happen|throw|rais|complain|leak|di[e]|exist|grow|error|segfault|pop)\w*
      - no (?:longer|more) (?:[a-z0-9_-]+ ){0,5}<problem>
      - no longer (?:runs?|running) out of memory
      - no more out of memory
      - (?:not|never) <few>(?:get|got|see|saw|seen|have|had|hit|receive|face|encounter|reproduce|run into|crash|fail|hang|freez|occur|appear|happen|throw|complain|leak|show up)\w* (?:(?:a|an|any|the|this|that|those|these|same|single|such|cuda|memory|it|<problem>) )*(?:anymore|any more(?:[,.!]|$| after| with| now)|any longer|since(?:[,.!]|$| then| i| the| doing| making)|again)
      - not <few>(?:run|running) out of memory <few>(?:any ?more|since|now)
      - no <few><problem> (?:<few>)(?:any ?more|since|now|after that|afterwards)
      - <problem> (?:has|have|did|does) not (?:come back|returned|return|recurred|recur|reappeared|reappear|been back)
      - <problem> never (?:came back|returned|recurred|reappeared)
      - not (?:an? )<problem> any ?more
      - (?:stopped|quit) (?:crashing|failing|hanging|freezing|leaking|growing|complaining|appearing|happening|dying|climbing)
      - now <few>(?:does|do) not (?:crash|fail|hang|freeze|leak|complain)
      - not (?:a single|one) <few><problem>
      - '<problem> (?:is|are) (?:no (?:longer|more)|history|a thing of the past)(?: there| present| shown| raised| thrown)?'
      - (?:not|never|unable to) (?:been able to |able to )?(?:trigger|reproduce|provoke) (?:it|the \w+) (?:since|any ?more|again|after)
      - <problem> (?:\w+ )?no longer \w+
      - (?:fixed|solved|resolved|cured) (?:the|this) (?:exact |very )?same <problem>
      - (?:have|has) not (?:seen|had|hit|got) (?:an?|any|one) (?:\w+ ){1,3}since
    fragments:
      - (?:不再|没有?再|再也没有?|就不|就没有?)(?:出现|出过|出错|报错|报|崩|卡|溢出|爆)
      - (?:不报错|没有?报错|没有?问题|不崩|不卡)了
    examples:
      - It no longer crashes.
      - I have not seen the error since.
      - The hang hasn't come back.
      - 改完之后不报错了

  # No trouble was seen, which is as mild a success as "it runs".
  - id: no_trouble
    kind: no_trouble
    phrases:
      - (?:no|zero|without|not a single|not one) (?:(?:a|an|any|the|single|further|more|other|cuda|memory|ecc|nccl|cudnn|xid|import|build|compile|oom) )*(?:<problem>|hiccups?|hitch|complaints?|peep|incident|drama)
      - 'not a (?:peep|hiccup|hitch)|not (?:one|a single) \w+(?: since|[.!]|$)'
      - (?:crash|error|oom|trouble|problem|hang).free
      - <problem> (?:does|did|do|has|have|is|was) not (?:\w+ )?(?:occur|appear|happen|show|come|pop|trigger|rais|thrown|there)\w*
      - (?:do|did|does|have|has|am) not (?:get|got|getting|see|seen|seeing|have|had|hit|throw|give|raise) (?:the|this|that|any|an?) (?:\w+ )?<problem>
      - (?:has|have) not (?:\w+ )?(?:happened|crashed|failed|hung|died|occurred|moved|budged|grown|dropped)
      - (?:does|did) not (?:crash|hang|complain|oom|leak|die|freeze)
      - nothing (?:in|from) (?:the )?(?:logs?|dmesg)
      - no (?:kills|drops|stalls|spikes|xids|resets) since
    examples:
      - Zero crashes overnight.

  - id: mended
    kind: solved
    phrases:
      - '(?:solved|resolved|fixed|cured|sorted|cleared(?: up)?|eliminated|removed|addressed|corrected|ended|stopped|got rid of) (?:all )?(?:the|my|this|that|our|these|those|both|all) <few><problem>'
      - (?:solves|resolves|fixes|cures|eliminates|removes|gets rid of) (?:all )?(?:the|my|this|that|our) <few><problem>
      - (?:solved|resolved|fixed|cured|solves|resolves|fixes|cures|sorted|nailed|cracked) (?:it|this|that|things|everything|mine|by|with|after|via|now|myself|my own)
      - (?:is|was|are|were|got|has|have|seems?|looks?|appears?|be|now|finally) <adverbs>(?:solved|resolved|sorted|cured)
      - (?:it|this|that|everything|all|<problem>) (?:(?:is|was|are|were|got|has|have|seems?|looks?|appears?|be|to) )*<adverbs>(?:fixed|solved|resolved|sorted)
      - (?:i|we) (?:have |had )?<adverbs>(?:solved|resolved (?:it|this|the|my|that))
      - (?:managed|was able|were able|been able|am able) to (?:fix|solve|resolve|sort|overcome|get (?:rid|around (?:it|this|the)|past)|work around|make (?:it|this) (?:work|run)|get <few>(?:work|runn?|go|compil)\w*)
      - (?:(?:i|we) could|did) (?:finally )?(?:fix|solve|resolve) (?:it|this|the|my)
      - that is (?:it(?:[,.!]|$)|the (?:fix|solution|ticket|one[,.!]))|is all it (?:was|took|needs|needed|takes)|took care of (?:it|that|the <problem>)|alone (?:was enough|did it)
      - (?:found|got|here is|i have|figured? out|came up with|find out) (?:(?:an?|the|my|one|some) (?:\w+ )?)?(?:solution|fix|workaround|work around|answer)
      - (?:figured|worked|sorted) (?:it|this|that) out
      - answer(?:ed|ing)? (?:to )?(?:my own|myself)
      - (?:mark\w*|consider\w*|clos\w+) <few>(?:as )?(?:solved|resolved)
      - problem (?:solve|fix)
      - solves? my question
      - confirm\w* (?:that )?the (?:fix|improvement)
      - (?:was|is) an? (?:easy|simple|quick|great|good|neat|perfect) (?:fix|solution)(?:[,.!]|$)
      - got (?:it|this|that) (?:done|sorted)
      - then (?:fix|solve) (?:it|this|the <problem>)
      - (?:has|have) since been (?:fixed|solved|resolved)|(?:i|we) did it[.!]|managed to (?:build|compile|install|run|train) (?:it )?by|can (?:solve|slove|fix) my <problem>|finally succeeded
      - (?:got|gets|getting) rid of (?:it|them|that)(?:[,.!]|$)|(?:^|(?:am|are|got|get|gets|me|us) )past (?:that|this|the) (?:\w+ )?<problem>
      - (?:got|gets) (?:me|us|it|things) (?:unstuck|unblocked|going|moving)|what (?:\w+ly )?(?:did it|fixed it|solved it|helped|worked|made the difference) (?:\w+ ){0,3}was
      - (?:mark|accept)(?:ed|ing) (?:\w+ ){0,2}as (?:the )?(?:answer|solution)|(?:be|is|was) (?:a|the) (?:solution|fix) for (?:me|us)|worked solution|working solution
      - (?:managed|(?:was|were) able) to \w+ (?:it|this|that) (?:by|with|using|after)
      - (?:needed|had) to .* to (?:fix|solve|resolve) (?:it|this)
    fragments:
      - '^\W*(?:(?:ok|okay|edit|update|yes|yep|thanks|nvm|never ?mind|ah|great)\W+)*(?:solved|resolved|fixed|sorted|success|victory|eureka|bingo|worked)(?:\W*$|[,:.!\]]| -| thank)'
      - '^\W*solve(?:\W*$|[,.!])'
      - '(?:: | - |-> |=> |→ )(?:fixed|solved|works|worked|success)\W*$'
      - '^\W*fixed (?:in|by|with|it)\b'
    examples:
      - That fixed it, thanks!

  - id: works_now
    kind: solved
    phrases:
      - (?:got|made|have|gotten) (?:it|this|that|things|everything|them|(?:the|my) \w+) (?:all |up and )?(?:to )?(?:work|working|running|run|going|compile|compiling|build)
      - <runs> (?:<well> |just fine |again |for me |very well )?(?:now|again now|at last|finally|ever since|since then)
      - '(?:now|finally|at last),? (?:(?:it|everything|all|things|this|they|(?:the|my|our) <few>)(?: ?(?:is|are|can|does|seems to be|seems to))? ?)?<adverbs>(?:work(?:s|ed|ing)?|runs|ran|running|trains|compiles|builds|loads|imports|converges|passes|succeeds)'
      - up and running
      - (?:able|managed) to get <few>to (?:compile|build|run|work|train|load)
      - now,? everything (?:go|goes|went) <well>
      - (?:got|gotten) (?:the|my) \w+ \w+ (?:to work|working)|(?:have|got) something working
    examples:
      - Got it working.
      - It compiles now.

  - id: that_worked
    kind: solved
    phrases:
      - (?:seems?|appears?|seemed|appeared) to (?:have )?(?:fix|solve|resolve|remove|cure|do the trick|done the trick|done it)\w*
      - '(?:that|this|which|it|both|(?:your|the|that|this|his|her) <few>(?:suggestion|solution|fix|advice|tip|trick|workaround|approach|method|patch|idea|change|command|answer|hint)s?(?: you \w+)?) (?:has |have )?<adverbs>(?:worked|did work)'
      - your <few>(?:suggestion|solution|fix|advice|tip|trick|workaround|approach|method|patch|idea|code|example)s? <adverbs>(?:works|does work|work for me)
      - (?:^|(?:thanks?|you|yes|yep|yeah|ok|okay|well|great|ah|oh|cool|and|lot|much|confirm|like)\W+|@\w+\W+)(?:that|this) <adverbs>(?:works|does work|work for me)
      - (?:work(?:s|ed|ing)?|runs?) like (?:a )?(?:charm|magic|dream|champ|treat)
      - work(?:s|ed) (?:a treat|wonders)
      - (?:did|does|done) the (?:trick|job)
      - (?:that|this|which) (?:did|does) it
      - did it for (?:me|us)
      - (?:that|this) was (?:indeed |exactly |precisely )?(?:it|the (?:problem|issue|culprit|cause|fix|solution|answer|trick|key|ticket|reason|missing \w+))
      - (?:was|were) (?:indeed )?the (?:culprit|fix|solution|cure|key|trick|answer|missing piece)
      - (?:suggestions?|advice|solution|method) (?:was|were|is|are) (?:very |really )?effective
      - (?:that|this|it) (?:does|did) (?:indeed )?(?:fix|solve|resolve)|(?:that|this|it) (?:solve|fix|resolve) (?:my|the) <problem>
      - (?:that|this|which) (?:is |has )?(?:all it (?:took|needed)|done it|took care of|takes care of|cleared it|clears it|unblocked|got (?:me|us) (?:past|going|there|over)|sorted (?:me|us)|seems to (?:have been|be) it|was the one|(?:was|is) all it (?:took|needed))
      - it was (?:indeed|exactly) (?:that|this|the)|it was that[,.!]
      - (?:and|then) (?:the \w+|it|everything) (?:\w+ly |just |now )?(?:works|worked)(?:[,.!]|$| <well>| again)
      - your (?:\w+ ){1,2}(?:worked|works)
      - (?:was|were) (?:indeed )?the (?:problem|issue)(?:[,.!]|$)
      - (?:the|your|these|those) (?:changes?|fix|patch|workaround|suggestions?|solution) works?(?:[,.!]|$)
      - \w+ was (?:it|the one|all it (?:took|needed))(?:[,.!]|$)
      - (?:seems?|appears?) to have worked|(?:do|did) the trick
      - \w+ was the (?:magic )?(?:number|flag|setting)(?:[,.!]|$)|was all that was (?:missing|needed)|took care of it
      - (?:is|was) what (?:did|fixed|solved) it
    fragments:
      - '^\W*(?:[@\w]+[,.!]* ){0,3}it (?:\w+ly )?works(?: <well>)?(?: ?[.!]+|$|,? thank)'
    examples:
      - Works like a charm.

  - id: gone
    kind: solved
    phrases:
      - (?:<problem>|it|they|everything) (?:(?:is|are|was|were|has|have|had|seems?|appears?|be|to) )*<adverbs>(?:gone|disappeared|vanished|went away|goes away|cleared up|removed by|eliminated)
      - <problem> (?:has |have )?(?:stopped|ceased)
      - (?:made|makes) <few>(?:go away|<problem> (?:disappear|vanish))
      - (?:all|everything|it|things) (?:is |are |seems? |looks? )?(?:<well>|alright|all right|set|stable|normal) (?:now|again)
      - now,? (?:it|everything|all) (?:is|seems|looks) (?:<well>|alright|stable|normal)
      - (?:back|returned) (?:to normal|in business|up and running)
      - '(?:we are|i am) (?:all )?(?:in business|good(?: to go| now|[,.!]|$)|all set|unblocked|sorted)'
      - (?:it|everything) is (?:ok|okay|fine|good|normal) after
      - <problem> (?:\w+ )?disappears
    examples:
      - The warning is gone.

  - id: solved_in_other_languages
    kind: solved
    phrases:
      - (?:ya funciona|ahora funciona|funcion[oó]u?|solucionado|resuelto|resolvido|risolto|[cç]a (?:marche|fonctionne)|funktioniert jetzt|hat (?:geklappt|funktioniert))
      - r[eé]gl[eé]|r[eé]solu|l[aä]uft jetzt|jetzt (?:l[aä]uft|geht|funktioniert|klappt)|ya (?:entrena|corre|anda)|deu certo|ora funziona|agora funciona
    fragments:
      - (?:已经?|问题|成功|完美|就|可以|终于|自己|顺利)解决|解决了|搞定|[跑调]通了|通过了|编译过了|成功了|(?:就|现在|已经|终于)(?:可以|好|行|正常|能.{0,4})了|可以了|好了|正常了|(?:可以|能够?)(?:正常|成功|顺利).{0,8}了|恢复正常|亲测有效|确实有效|能跑了|跑起来了
      - 解決しました|解決済|動きました|直りました|해결(?:했|됐|되었)|заработал|решен[ао]|помогло
      - 就没事了|确实是这个|果然是
    examples:
      - 问题已经解决

  # Something works, which need not be the thing that was broken.
  - id: working
    kind: working
    phrases:
      - <runs> (?:just |very |perfectly |really |pretty |quite |absolutely |all )?<well>
      - (?:it|everything|all|they|code|model|script) (?:is |are |does |did |has )?<adverbs>(?:works?|worked|working|runs|ran|trains|compiles|compiled|builds|imports|loads|converges|passes|succeeds|succeeded)
      - work(?:s|ed|ing) (?:for (?:me|us)|again|after|out|this time)
      - (?:seems?|seemed|appears?) to (?:be )?(?:work|working|run|running|help)
      - (?:and|then|which) <adverbs>(?:works|worked)
      - (?:<runs>|got|done) (?:\w+ ){0,4}successfully|successfully (?:run|ran|train|compil|buil|load|import|install|finish|complet|us|implement|segment|launch|export|convert)\w*
      - (?:is|was) (?:a )?success(?:ful)?
      - (?:is|are) (?:now \w+ed|(?:now )?(?:training|running)(?:[,.!]|$| again)|converging)
      - (?:is|are) (?:now )?(?:stable|flat|steady|being (?:used|detected))
      - (?:stays?|stayed|remains?|holds?|holding) (?:flat|stable|steady|constant|level)
      - '(?:flat|stable|steady|constant|fine|good|correct|ok|okay|fits|green|clean|available|visible|detected)(?: \w+)? now'
      - now,? <few>(?:fits|returns true|says true|is (?:fine|correct|stable|flat|true)|sees|detects|matches|shows up)
      - (?:i|we) (?:can|am able to|are able to) (?:now|finally)|(?:i am|we are) (?:now|finally) able to|it (?:is |was )?success
      - now,? (?:i|we) (?:can|am able to|are able to) (?:run|train|use|load|see|import|build|compile|get|open)
      - (?:i|we) (?:was|were) (?:finally |then )?able to (?:\w+ly )?(?:run|train|get|make|load|build|compile|install|import|finish|complete|use|see|do|achieve|open)
      - (?:i|we) (?:finally |have )?managed to
      - (?:tests?|checks?|builds?|epochs?|runs?|jobs?|training|install|import|compilation) (?:\w+ )?(?:pass|passes|passed|completed|completes|finished|finishes|succeeds|(?:went|goes) through)
      - (?:ran|runs|went|goes|got|gets|trained|made it) (?:all the way|through|to (?:the end|completion)|past)
      - (?:comes?|came|looks?|turn(?:s|ed)) (?:out )?(?:fine|right|correct|great|perfect)
      - (?:all|everything) (?:is |was |seems |looks |went )?(?:good|fine|ok|okay|well|green)
      - good enough for (?:me|us|now)
      - can confirm[,.!]|^confirmed
      - and counting
      - (?:^|(?:i|we) (?:have )?)successfully (?:adjust|fix|solv|resolv|chang|got|manag|assembl|link|set up|configur|start)\w*
      - seems? work|does works?(?:[,.!]|$)|works(?:[.!]|$)
      - '^(?:adding|using|setting|changing|removing|switching|calling|installing|disabling) .* (?:works|worked|helps|helped)'
      - worked(?:[,.!]|$)|(?:is|are) (?:\w+ )?gone(?:[,.!]|$| now)|works? like a
      - (?:been|is) (?:fine|stable|good|ok) (?:ever )?since
      - <runs> for me|good enough|(?:looks?|is|are) (?:ok|okay|fine) now|now (?:\w+ ){1,4}(?:looks?|is|are) (?:ok|okay|fine|correct)
      - now (?:i|we) (?:am|are) able to|(?:have|has) not (?:experienced|had|seen) any <problem>
      - and (?:done|voila|that was that)[.!]|(?:is|was) the one that <runs>
      - (?:gets?|got) (?:me|us) (?:all the way|to the end|through)|(?:is|are|was|were) successfully \w+ed|(?:that|this) works
    fragments:
      - '^\W*(?:\w+\W+)?work(?:s|ing)(?:\W*$|[,.!])'
      - 有效|管用|有用|正常运行|运行正常|运行成功|训练正常|没问题
    examples:
      - The script runs fine.
      - I was able to finish an epoch.
      - Memory stays flat.

  - id: found
    kind: found
    phrases:
      - (?:found|figured out|identified|located|discovered|spotted|tracked down|reali[sz]ed|pinpointed) (?:out )?(?:the|my|what the|where the) (?:\w+ )?(?:problem|issue|bug|cause|culprit|mistake|error|reason)
      - (?:found|figured|tracked) (?:it(?:[,.!:]|$| now| out| down| myself| in| at| on| thanks| -)|out (?:what|why|how)|a way)
      - '\w+ (?:had it|called it|nailed it)(?: right)?[,.!]|(?:not|never) believe (?:it|that) was|(?:i|we) (?:have )?<adverbs>figured (?:out|it)'
      - (?:it |as it )?turn(?:s|ed) out
      - (?:the|my) (?:real |actual |root |whole |main )?(?:problem|issue|bug|culprit|cause|mistake|error|reason|fix|solution|trick|key|answer) (?:here |i made |i had |for me |in my case )?(?:was|turned out|came from|lay)
      - the (?:fix|solution|trick|answer|workaround) (?:for me )?is
      - (?:my|a|an) (?:own |very |really )?(?:stupid|silly|dumb|rookie|beginner|noob|newbie) (?:mistake|error|bug|typo)
      - (?:was|is) (?:\w+ )?my (?:own )?(?:mistake|fault|error|bad)
      - my (?:bad(?:[,.!:]|$| i)|mistake|fault)
      - (?:error|mistake|problem|issue|bug) (?:\w+ )?on my (?:side|end|part)
      - never ?mind|nvm|false alarm|user error|silly me
      - (?:i|we) (?:had |just |simply |only |totally |completely )*(?:forgot|forgotten|overlooked) (?:to (?:call|set|add|move|put|use|enable|include|install|pass|remove|change|update)|the|a|that|about)
      - (?:i|we) (?:just|simply|only) (?:had|needed) to
      - all (?:i|it) (?:had to do|took)
      - (?:i|we) ended up
      - (?:i )?finally got it
      - for (?:future (?:readers|visitors|reference|searchers)|posterity)
      - (?:found|figured|find) (?:out )?what (?:caus|was|is|i)\w*
      - how (?:did|could) i (?:miss|forget|overlook)|(?:i|we) (?:feel|felt|am|was) (?:so |a bit |really |being )?(?:silly|stupid|dumb|an idiot)
      - can not believe i (?:forgot|missed|left|overlooked)|shame on me|d'?oh|facepalm
      - (?:i|we) (?:was|were) (?:just |simply )?(?:missing|using the wrong|forgetting)|(?:i|we) (?:just |simply )?missed (?:a|the|that)
      - (?:all|whole) (?:the )?problem was
      - (?:i|we) (?:had )?(?:mistakenly|accidentally|wrongly) \w+|i am (?:such )?an? (?:dummy|idiot|fool|moron)|(?:totally|completely) forgot|it was traced|traced (?:it|this) (?:back )?to
      - (?:oh |ah )?(?:whoops|oops)[,.!]* (?:i |just )
      - (?:which|that|this) (?:was what )?(?:led to|caused|was causing|triggered) (?:the|my|this) <problem>
      - (?:stupid|silly|dumb) me|ignore me|pebkac|i stand corrected
      - (?:i|we) (?:have )?found (?:an?|one|another) (?:\w+ )?(?:option|approach|method|trick)|(?:it|that) was (?:just |simply |only )?(?:a typo|enough to|a matter of|caused by|due to|because)
      - it is ok(?:ay)?, i just
      - rubber duck\w*
      - (?:sorry|apologies) for the noise|(?:i|we) ended using|(?:main|real) culprit is
    fragments:
      - '^\W*(?:solution|fix|workaround)\W*(?::|$)'
      - 找到(?:了)?(?:原因|问题|办法)|原因找到|原来是|是我(?:自己)?的(?:问题|错)|解决(?:方法|办法|方案)(?:是|如下|：)
      - '^\W*(?:my |temporary )?workaround(?: for now| i found)?:'
    examples:
      - Turns out one label was too large.
      - Never mind, my mistake.

  # The asker is content with an answer, without saying that anything ran.
  - id: approval
    kind: approval
    phrases:
      - (?:exactly|just|precisely) what (?:i|we) (?:was |am |were |have been )?(?:need|want|look|ask|after|miss|hop|search)\w*
      - (?:is|was|be|does|did|exactly) (?:what|the (?:thing|one)) (?:i|we) (?:was |am |were |have been )?(?:need\w*|want\w*|looking for|after|missing)
      - (?:that|this|it|which|answer|explanation|link|example|reply) (?:has )?(?:really |actually |definitely )?(?:helped|answers|answered|clears|cleared|clarifies|explains (?:it|everything))
      - helped (?:me )?(?:a lot|a ton|greatly|so much)
      - (?:you|u) (?:have |just |really )?(?:saved|made) (?:me|my)
      - life ?saver|spot on
      - you were (?:absolutely |totally |completely |exactly )?(?:right|correct)
      - (?:now (?:i|it|that)|i now|that now) (?:\w+ )?(?:understand|get it|makes sense|is clear)
      - '(?:makes (?:\w+ )?sense|clear|understand(?: it)?|got it|get it) now'
      - helped me(?:[,.!:]|$)
      - (?:clear|good|great|perfect) answer to my question|answer(?:s|ed) (?:all )?my questions?
      - (?:that|this) is (?:just )?(?:brilliant|perfect)
      - doing it (?:now )?(?:this|that) way
      - is (?:really|exactly) what i (?:\w+ )?look\w* for
      - back on track|(?:is|are) (?:now )?(?:crystal |all |perfectly )clear|(?:that|this) (?:is|was) (?:indeed |exactly )?the reason|(?:solution|fix|answer) .*(?:so|this|that|be) (?:simple|easy)|100% right
      - i finally get it|(?:meets|met) (?:my|our) (?:\S+ )?needs
    fragments:
      - '^\W*(?:\w+\W+)?(?:perfect|brilliant|excellent|awesome|fantastic|wonderful|amazing)(?:[,.!]|$| thank| answer)'
      - 明白了|懂了|正是我
    examples:
      - Exactly what I was looking for.
      - Perfect, thank you.

  - id: unexplained
    kind: unexplained
    phrases:
      - (?:not|never|no idea|no clue) (?:\w+ )?(?:remember|recall|know|sure|say|found out|figured out) (?:exactly )?(?:what|how|which) <few>(?:changed|did|fixed|solved|helped|happened|was)
      - no (?:idea|clue) (?:what|how) <few>(?:changed|did|fixed|solved|helped|happened)
      - not know (?:the|any) details
      - (?:by|of) itself|on its own|(?:fixed|resolved|solved|sorted) itself|magically|mysteriously
      - (?:not|never) (?:tell|say) (?:you )?(?:why|how)|at some point
      - without (?:me )?(?:changing|doing|touching) anything
      - (?:did not|have not) (?:change|changed|do|done|touch|touched) (?:anything|a thing)
      - not (?:get|make) it (?:to )?happen
      - (?:forget|forgot|forgotten) (?:how|what)
      - (?:did|changed) something
    fragments:
      - 自己(?:就)?好了|莫名其妙|不知道(?:为什么|怎么)
    examples:
      - It went away by itself.

  # What someone other than the asker says of their own copy of the problem.
  - id: own_success
    kind: own_success
    phrases:
      - (?:worked|did it|did the trick|helped|(?:fixed|solved|resolved|fixes|solves) <few>) ?for (?:me|us)
      - (?:fixed|solved|resolved|cured) (?:my|our|mine|ours)
      - (?:i|we) (?:have |finally |just )*(?:fixed|solved|resolved) (?:it|this|mine|the same \w+|this \w+|the \w+) (?:by|with|after|using)
      - for me|for us|in my case|in our case|ours
      - (?:works|worked|fixed it|helped) (?:for me |here )(?:too|as well|also|now)
      - (?:you|this|that) (?:just |really )?saved (?:me|my)
      - ever since
      - not (?:the )?op|(?:got|brought|saved) my
      - had the (?:exact )?same .*(?:this|that) (?:sorted|fixed|solved|cured|worked)
    fragments:
      - 亲测|我也?是?这样解决|我的解决
    examples:
      - This solved it for me.
