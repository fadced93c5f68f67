cues:
  # Undoes any earlier success.
  - id: relapse
    kind: relapse
    phrases:
      - (?:spoke|spoken|celebrated|cheered|posted) too (?:soon|early|fast|quickly)
      - (?:<problem>|it) (?:(?:is|are|has|have|just|now|keeps?) )*(?:(?:is|are) back|came back|come back|comes back|coming back|reappear\w*|recurr?\w*|resurfac\w+)(?:[,.!]| ?$| again| after| today| with\w*| now| at| on| in| this| when| as)
      - <problem> (?:has |have )?(?:returned|returns)
      - (?:crash|fail|hang|hung|di|happen|occurr?|appear|froze|broke|oom)(?:e?d|e?s|ing|n)? (?:\w+ )?again
      - <problem> (?:once )?again
      - back to (?:square one|the drawing board|the same|the original|where i)
      - (?:scratch|strike|ignore|disregard) (?:that|the above|my (?:last|previous|earlier))
      - take (?:that|it) back
      - (?:only|just|merely) (?:postpon|delay|mask|hid)\w*
      - (?:not|never) (?:really |actually |fully )?(?:fixed|solved|resolved|gone) after all
      - false (?:hope|dawn|positive)|premature|reopening|re-opening
      - (?:was|been) (?:just )?(?:a fluke|luck|a coincidence)
      - (?:doing|did|does) (?:it|that|the same) again|(?:just|only|merely) (?:takes?|took|lasts?|lasted) (?:longer|until|a bit)
      - (?:died|crashed|failed|hung|oomed|fell over|blew up) (?:overnight|later|eventually|this morning|(?:at|after|on|around) (?:step |epoch |iteration |about )?(?:\d\w*|an? hour|a (?:few|day|while)|two|three))
      - (?:fell|dropped|went) (?:off|down|out) again|not so fast
      - (?:crash|fail|hang|di|oom|freez)\w* (?:\w+ ){0,3}(?:sooner|faster|earlier|even more|more often|instead of (?:after|at|\d+|two|three|five|ten))
      - there it (?:is|goes) again|here we go again|(?:it|<problem>) (?:strikes|is at it) again
      - (?:creep|climb|grow|leak)(?:s|ing) (?:up )?again
      - (?:only|just|merely) (?:crashes|fails|dies|hangs) later
    fragments:
      - 又(?:被|出现|爆|报|崩|挂|卡|不行|开始|来了|复现)|再次(?:出现|报错)|高兴得?太早
      - '^\W*(?:hm+|wait|actually|update|ugh|argh|correction|oh)\W+(?:no|nope)[,.!]'
      - '^\W*correction\b'
    examples:
      - I spoke too soon.
      - The crash is back.

  # The problem is as it was.
  - id: persists
    kind: persists
    phrases:
      - still <few>(?:<problem>|same|fail\w*|crash\w*|hang\w*|dies|broken|stuck|happen\w*|occur\w*|persist\w*|there|present|exists?|appears?|throw\w*|rais\w+|grow\w*|climb\w*|leak\w*|freez\w+|out of memory|no luck|complain\w*|false|unsolved|unresolved)
      - still (?:does |do |is |did |will |can )?not (?:\w+ )?(?:work|run|fix|solv|resolv|compil|build|train|load|start|launch|import|fit)\w*
      - (?:same|identical) (?:exact |old |cuda |memory |kind of )?(?:<problem>|behaviou?r|traceback|(?:stack ?)?trace|story)
      - (?:<problem>|traceback|trace|output) (?:has|have|did) not changed?
      - <problem> <few>(?:persist\w*|remain\w*|continue[sd]?|stays?|unchanged|(?:is|are) the same)
      - (?:fail|crash|hang|die|grow|break|behave|error)\w* <few>(?:the same|as before|identically|regardless|anyway|either way)
      - (?:not|never) <adverbs>(?:solved|resolved|fixed|gone)
      - not (?:the|my) (?:original|main|actual|real|underlying) (?:<problem>|one|question|cause)
      - lucky you|(?:is|remains?|stays?) (?:unsolved|unresolved)|every(?:one|body) (?:but|except) (?:me|us)
      - (?:never|not) (?:\w+ )?(?:found|find) (?:a|any|the) (?:\w+ )?(?:solution|fix|cause|answer)
      - (?:gave|give|giving|given) up
      - not (?:a|the) (?:real |proper )?(?:solution|fix)|no cigar
      - same (?:\w+ ){1,2}(?:<problem>|symbol)
      - as (?:\w+ )?as (?:ever|before)|(?:at|on|in) (?:exactly )?the (?:exact |very )?same (?:step|line|place|point|spot|epoch|iteration)|same (?:xid|assert\w*|symptoms?|fate)|goes the same way
    fragments:
      - '^\W*(?:but )?(?:not here|not for me|not in my case|still)(?:[,.!]|$)'
      - (?:还是|仍然|依然|依旧|仍|照样|一样)(?:会|有|是)?(?:报|不|没|一样|出|崩|卡|失败|无法|同样|爆|这|存在|oom)|(?:没有?|未能?|无法|不能|尚未)解决|(?:同样|一样|相同)的(?:错|问题|报错)
    examples:
      - Still the same error.
      - 还是报错

  # One thing was tried to no effect.
  - id: in_vain
    kind: in_vain
    phrases:
      - (?:not|never|neither|none|nothing) <few>(?:help|helps|helped|helping)
      - (?:not|never|neither|none|nothing) <few>(?:fix|solv|resolv|clear|cur)(?:e|es|ed|s)? (?:it|this|that|anything|(?:the|my) <few><problem>)
      - (?:not|never) (?:go|went|make it go) away
      - (?:no|not (?:make|made|see|notice|have|had) (?:a|any|much)|without any|zero|little) (?:\w+ )?(?:difference|effect|change|improvement)
      - '(?:no|without(?: any| much)?|not (?:have|had) any) (?:luck|success|avail|joy|dice)'
      - (?:changed|changes|did|does|fixed|solved) nothing
      - nothing (?:\w+ ){0,2}(?:changed|changes|work|works|worked)
      - not (?:change|do) (?:anything|a thing|much|the (?:result|outcome|<problem>))
      - (?:none|neither) <few>(?:\w+ )?(?:work|works|worked)
      - (?:that|this|it|which) (?:also )?(?:did|does) not (?:seem to )?(?:work|do it|do the trick)
      - not (?:work (?:either|for me)|do the trick|enough|sufficient|cut it)
      - same (?:results?|outcome|thing)
      - (?:was|is) not (?:it|the (?:problem|issue|cause|culprit))
      - ruled out|in vain|unsuccessful(?:ly)?
      - (?:did|does) not (?:matter|prevent|stop|avoid|improve|affect)|no longer helps
      - (?:was|were|is|of) no (?:help|use|good)
      - (?:no|not any) (?:different|better)|(?:behaves?|behaved|acts?|is|was) (?:exactly|just) (?:like|as before|the same)
      - (?:bought|buys|gained) (?:me|us) (?:\w+ ){1,3}(?:more|extra)|wish (?:i could say|(?:it|that) (?:had|did|were))
      - '^\w+ed(?: it)?, nothing[.!]'
      - (?:only|just|merely) (?:moved|shifted|changed) the <problem>|like before
      - no odds|nothing is (?:any )?different|help(?:s|ed) (?:only )?(?:a (?:little|bit)|slightly)
      - even (?:[\w=.]+ ){1,4}(?:is|was) too (?:much|big|large)
      - (?:not|neither|none|nothing) <few>(?:made|makes?) (?:a|any) (?:dent|difference)
    fragments:
      - '^\W*(?:so|neither|nor) (?:does|did|do) '
      - '^\W*(?:same|ditto|likewise) (?:with|for|after|on) '
      - 没有?(?:用|效果|作用|变化)|[无没]效|不管用|不起作用|[也都]不行
      - '^\W*(?:same|identical|unchanged|nope|unfortunately not|sadly not|no good)\W*$'
      - '^\W*(?:(?:no|nope|sadly|unfortunately)\W+)+it (?:does|did) not(?:[.!,]|$)'
    examples:
      - That didn't help.
      - It made no difference.

  # Something does not work, which may be a new matter.
  - id: failure
    kind: failure
    phrases:
      - (?:not|never|no longer|stopped|stops) (?:(?:seem|appear|able|manage|get|got|make|it|this|to|be|been|really|even|quite|always|yet|actually|fully) )*(?:work|run|ran|compil|build|load|train|start|install|import|launch|fit|fix|solv|resolv|succe|detect|recogni|figure|converg|finish|complet)\w*
      - (?:unable|failed|fails|impossible) to
      - (?:fails|failed|failing|crashes|crashed|crashing|hangs|hung|freezes|froze|dies|died|breaks|broke|segfaults|segfaulted|ooms|oomed|errors out|errored|blows up|blew up)
      - (?:get|gets|got|getting|see|seeing|gives?|gave|giving|throws?|threw|raises?|receive[ds]?|receiving|hit|hitting|facing|having|shows?|encounter\w*|(?:run|ran|running) into) (?:me )?(?:an?|the|this|these|that|some|another) <few><problem>
      - (?:runs?|ran|running|goes|went) out of (?:\w+ )?memory
      - (?:i am|we are|got|gets) stuck
      - (?:even|got|gets|it|things) worse
      - all of them do
      - still
      - (?:falls?|fell|keels?|keeled) over|(?:gives?|gave) (?:up|out)|(?:is|are|was|as) broken|aborts|aborted|stalls|stalled|(?:gets?|got) killed|(?:dropp?|fall|fell)\w* off the bus|dying|bails|chokes|explodes
      - (?:is|returns?|says|prints|gives) false(?:[,.!]|$)
      - any other (?:ideas?|suggestions?)|(?:am|are) having (?:problems|trouble|issues|difficult\w+)
      - (?:solution|fix|answer|workaround) is (?:not (?:that|so|as|very)|too)
      - (?:runs|ran) out (?:at|after|in|during)
      - (?:is|are|keeps?|starts?|started|goes|went|becomes?|became) (?:now |all |just |to )?(?:explod|diverg|oscillat|spik|leak|nans?\b|inf\b|garbage|gibberish|stuck|terrible|awful)\w*
    fragments:
      - 不行|报错|失败|崩溃|不能|无法|卡住|出错
      - '^\W*but not\b'
    examples:
      - The import doesn't work.
      - It crashes in the second epoch.

  - id: new_problem
    kind: new_problem
    phrases:
      - (?:another|different|new|other|separate|unrelated|second|next|further|follow-?up|additional|one more|unexpected) (?:\w+ )?(?:<problem>|questions?|thing|topic|thread|matter|story)
      - now,? (?:i|we|it|there) (?:am |are |is |have )?(?:get|got|have|has|having|see|facing|face|run|ran|hit|dealing|stuck|throws|says|complains|fails|gives|an?)\w*
      - (?:i|we) (?:am |are )?now (?:get|have|having|see|facing|face|run|hit|dealing|stuck)\w*
      - by the way|btw|(?:that is|that one is) (?:a me problem|my own|on me)|on a side note|unrelated
      - question on the side|side question|while i (?:am here|have you)
    fragments:
      - 另外|另一个|新的?(?:问题|错误|报错)|别的(?:问题|错)|其他(?:问题|错)
    examples:
      - Now I get a different error.

  # Success that does not count: in another place, at another time, for someone else, or as an experiment.
  - id: elsewhere
    kind: elsewhere
    phrases:
      - (?:on|in|with|using|from|at) (?:(?:my|our|a|an|the|his|her|their) )?(?:other|another|different|second|old|older|previous|colleague's|coworker's|friend's|home|personal|work|lab) (?:\w+ )?(?:machine|computer|pc|laptop|server|node|box|system|workstation|cluster|desktop|host|rig|mac|dataset|project)s?
      - <runs> <few>(?:on|with|using|in) (?:the |a |my )?cpus?
      - on (?:the )?cpu,? <few><runs>
      - on (?:google )?(?:colab|kaggle|my (?:laptop|macbook|desktop))
      - '(?:my|a|our) (?:colleague|coworker|co-worker|friend|teammate|labmate)s?(?: \w+|[,.!]|$|''s (?:\w+ )?(?:machine|computer|pc|laptop|server|box|card|gpu|system|setup|env\w*|desktop|mac\w*|workstation))'
      - for (?:you|him|her|them|others|other people|everyone|(?:some|most|many) (?:people|users)|someone)
      - until (?:yesterday|recently|today|now|last|i|we)|(?:was|were|had been) (?:\w+ )?(?:working|running(?:[,.!]|$| <well>| with| on| before))
      - <runs> (?:\w+ ){0,2}(?:before|yesterday|earlier|last (?:week|month|year)|in the past|elsewhere|locally|at first|initially)
      - (?:other|sample|example|demo|toy|dummy|test) (?:\w+ )?(?:models?|programs?|apps?|applications|scripts?|data|datasets?|projects?|files|images) (?:\w+ ){0,2}(?:works?|runs?|loads?)
      - (?:samples|examples|demos) (?:\w+ )?(?:work|run|build|compile)|(?:everything else|the rest) (?:\w+ )?(?:works?|runs?|builds?|compiles?)
      - (?:they|he|she|people|others|someone|docs|post|thread|issue|faq) (?:\w+ )?(?:say|says|said|claims?|claimed|reports?|reported)
      - (?:other|\w+er|small|simple) ones (?:\w+ )?<runs>
      - supposedly|supposed to
      - (?:in|on|with) (?:the|a|my|your) (?:toy|minimal|small|simple|dummy|standalone) \w+|cuda_launch_blocking
      - <runs> (?:\w+ ){0,2}(?:until|up to|up until)|since it <runs>
      - (?:gave|given) up .*|where it <runs>|(?:in|to|with) (?:keras|matlab)
      - for (?:a )?long time|for years|works? differently|i remember
      - your (?:\w+ )?(?:snippet|example|sample|demo|test) (?:\w+ )?runs
      - i (?:know that already|already know|knew that)|(?:they|he|she|authors?) (?:trained|ran|tested|managed)
      - <problem> is not (?:in|with) (?:the |my )?\w+, (?:that|which|it) <runs>
    fragments:
      - (?:另一台|别的|其他|同事的?)(?:机器|电脑|服务器)|cpu ?上|以前|之前(?:是|可以|能)
    examples:
      - It works on my other machine.
      - It ran fine yesterday.

  - id: partly
    kind: partly
    phrases:
      - only (?:\w+ )?(?:works?|worked|runs?|ran|helps?|helped)
      - <runs> (?:\w+ )?(?:only|once|sometimes|for a (?:while|bit|few|couple)|half)
      - sometimes|occasionally|somewhat|sort of|kind of|kinda
      - (?:part|some|half|one) of (?:the|my) <problem>
      - too early to (?:say|tell)
      - (?:was|were) (?:\w+ )?(?:installed|downloaded)|(?:install|installation|download) went|fyi
      - except
      - i think the
      - steps \d (?:and|to) \d
    fragments:
      - 有时|偶尔|部分
    examples:
      - It only works with one sample.
