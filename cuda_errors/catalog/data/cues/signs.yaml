# People often show success without saying it: "Changed it, forty epochs so far." One of these signs is enough
# only in a short answer to advice that holds no failure, question, promise or bad sign.
cues:
  - id: good_sign
    kind: good_sign
    phrases:
      - works|worked|runs|ran|trains|compiles|(?:^|(?:it|and|model|now|has|have) )trained|compiled|builds|built|loads|loaded|imports|imported|installs|launch(?:es|ed)?|lives|sees|answers again|responds|avoids it|renders|finishe[sd]|complete[sd]|passes|passed|succeed\w*|surviv\w+|fits|converg\w+|match(?:es|ed)?|behaves
      - (?:is|are|been|back to|up and) (?:\w+ly |now )?(?:working|running|training|serving|learning|passing|humming|chugging|churning)|(?:humming|chugging|ticking|purring) along
      - (?:go|goes|went|get|gets|got|getting|gone|sail\w*|made it|makes it) (?:\w+ ){0,2}(?:through|past|down|along)
      - (?:training|run|job|it|everything|server|model) (?:has |have |just )?(?:started|began|resumed|proceeds|continues|progresses)
      - (?:shows?|showing|showed|comes?|came|is|are) (?:up|back)|detected|recogni[sz]ed|picks (?:\w+ )?up
      - (?:is|are|was|were|been|looks?|seems?|went|goes|stays?|all) (?:\w+ )?(?:fine|well|ok|okay|perfect|as expected|correct|normal|sane|clean|quiet|happy|content|found|visible|usable|gone|healthy|alive|green|stable|flat|smooth|solid|steady|true)
      - (?:much|way|far|lot) (?:better|lower|faster)|rock solid|smooth sailing|no sweat|room to spare|headroom
      - (?:sits?|stays?|staying|hovers?|hovering|holds?|holding|settles?|settled|peaks?|peaking|tops out|levels? off|plateaus?) (?:at|around|under|below|near)
      - (?:dropped|drops|fell|down) (?:from|to|by)
      - (?:for|after|over|in) (?:a|an|the|two|three|four|five|six|ten|twelve|several|\d+k?) (?:\w+ )?(?:hours?|days?|weeks?|months?|nights?|weekend|epochs?|steps|iterations|runs)
      - (?:\d+k?|two|three|four|five|ten|twenty|hundred|thousand) (?:\w+ )?(?:hours|days|weeks|epochs|steps|iterations|runs) (?:in|later|so far|straight|done|now)
      - overnight|all night|in a row|this time|at last|finally|ever since|end to end|to the end|first try
      - (?:whole|full|entire) (?:run|epoch|night|training|dataset|job)
      - (?:i|we) (?:get|got|have|see) (?:\w+ ){0,2}(?:results|output|outputs|images|predictions|numbers|gradients)
      - (?:returns?|prints?|says|reports?|gives) true
      - ^\w+s (?:\w+ ){1,3}now|(?:i|we) can (?:\w+ )?(?:train|run|use|load|see|import|build|continue)
      - (?:good|nice|great) (?:call|catch|spot|eye)|owe you|my hero|genius|legend|wizard|winner|jackpot|hooray|hurray|yay|woo+hoo+|phew|voila|tada
      - '(?:that|so)(?: was)? (?:simple|easy)|magic|night and day|keeps (?:going|running|training|it \w+)|(?:feel free to|you can|can be|happy to|ok to) closed?'
      - (?:under|within|below|inside) (?:the )?(?:limit|budget|\d+ ?gb)|to spare|all (?:week|day|weekend|month)
      - (?:brought|brings|got) <few>back
      - (?:epoch|step|iteration) \d+k? (?:and|now|already)
      - (?:i|we) (?:will take|can live with) (?:it|that)|fine by me|acceptable|happy with
      - '^(?:ah+|oh+|duh|oops|doh|aha)\b.*(?:of course|right|yes|indeed)|^(?:duh|d''oh)|(?:i|we) should have (?:read|seen|known|noticed|checked|thought)|embarrass\w+'
      - '^(?:running|training|loaded|done and \w+)[.!]|, (?:running|training)[.!]'
      - (?:this|that) got (?:my|our|mine)
      - back to work|on the money|bullseye
    fragments:
      - 🎉|🥳|✅|🚀|太好了|果然|没事了|正常|稳定|跑完|能跑|能用|用上了|收敛
      - '^\W*(?:(?:yes|yep|yeah|oh|wow)\W+)*it (?:does|did)(?:[.!]|, thank)'
    examples:
      - Forty epochs, all night.
      - Memory sits at 6 GB.

  # Grammar that marks a new state of things, whatever its words. It counts as a good sign only after a named remedy.
  - id: new_state
    kind: new_state
    phrases:
      - (?:is|are|has|have|looks?|\w\w+s) (?:[a-z0-9_.%-]+ ){1,4}(?:now|again|already|since|so far|these days|at last)|now,? (?:it|the|my|all|both|everything)
      - '(?:it|they|everything|[a-z0-9_().]{3,}s|the (?:loss|model|job|run|training|server|script|\w+s)|loss|training|memory|model|job) (?:is|are|has been|have been) (?:\w+ly |now |all )?[a-z]{2,}ing'
      - (?:epoch|step|iteration|day|fold|checkpoint) \d+k?|(?:\d+k?|an?|two|three|four|five|six|ten|twenty|full|whole|first) (?:\w+ )?(?:hours?|days?|weeks?|months?|epochs?|steps|iterations|nights?|runs)
      - and (?:\w+ ){1,3}(?:started|came|went|got|stopped|began|took|sees|shows|finds|found|appeared|stays|stayed)
      - (?:was|were) (?:in|the) my|(?:had it|was|were) (?:\w+ly )?right|(?:that|this|there) (?:was|it was|it is)[,.!]
      - '(?:tokens|samples|images|it|iters?)(?:/| per | a )(?:s|sec|second)|from \d\S*(?: \w+)? (?:down )?to \d'
      - \d+ ?[gm]i?b ?(?:->|=>|→) ?\d+
    fragments:
      - (?:之后|以后|完|了).{0,12}(?:只[占用要有]|降到|就|已经)|已经.{1,14}了|现在.{1,12}了
    examples:
      - Gradients are flowing.
      - Both cards show up now.

  # The asker has done what was advised.
  - id: acted
    kind: acted
    phrases:
      - (?:did|done|tested|changed|applied|added|removed|switched|swapped|followed|made|set) (?:it|that|this|so|them|the change|as|what you|your)
      - (?:with|after) (?:that|this|those|these|the|your) (?:one )?(?:change|fix|patch|edit|flag|setting|line|tweak|version|build)s?
      - (?:after|by) (?:doing|changing|adding|removing|switching|setting|applying|following|moving|using)
      - (?:went|gone) with
      - '(?:swapped|replaced|changed) it|^(?:did|done|deleted|removed|added|changed|switched|swapped|moved|replaced|installed|reinstalled|upgraded|downgraded|updated|rebuilt|rebooted|lowered|reduced|halved|disabled|enabled|wrapped|put|set|applied|pinned|jumped|back on|took|killed|turned|subtracted|dropped|moved|cast|raised|increased|rewrote|reseated|resized|remapped|shifted|renamed|reshaped|detached|recompiled|restarted|cleared|converted)'
      - did just that
    fragments:
      - 照做|改了|[改装换删加]完|换了|加上|加了|之后
    examples:
      - I applied that.

  # Courtesy, opinion or a description of the set-up, which tells nothing of what happened.
  - id: small_talk
    kind: small_talk
    phrases:
      - sorry|apologies|hi|hello|dear|regards|wishes|have a (?:\w+ )?(?:day|weekend|one)|noted|got it|good to know|i see|fair enough|agreed?
      - ideas?|explanations?|explain\w+|answers?|repl(?:y|ies)|responses?|advice|suggestions?|tips?|hints?|info\w*|pointers?|links?|help|helpful|useful|interesting|promising|sounds?|reasonable|clarif\w+|clear|docs|plan|learn(?:ed|t)|closing
      - '^\W*(?:\w+, )?(?:my|our|(?:i|we) (?:am|are|have|use|had)|it is|this is|that is|you|the \w+(?: \w+)? (?:is|are|has|have|comes|uses|needs|takes|requires))'
    fragments:
      - 好的|收到|了解|回复|解答|建议|我的|我用
    examples:
      - That's a useful idea.

  - id: bad_sign
    kind: bad_sign
    phrases:
      - <problem>|traceback|stack ?trace|log|logs|below|attached|following|here is|here are|as follows
      - unfortunately|sadly|alas|ugh|hmm+|weird|strange|odd|confus\w+|wrong|bad|worse|anyway|boom|nope
      - not|no|never|nothing|none|same(?:[,.!]|$)|just (?:turns|moves|makes|gives)|out of memory
      - (?:i|we) (?:am|are) (?:\w+ )?(?:using|waiting|trying|away|asking|looking|reading|downloading|installing|building)|asked|e?mailed|looking into|filed|wait|waiting|queued?|pending|been (?:stuck|trying|fighting|at (?:it|this))|wasted
      - (?:memory|usage|it|vram) (?:is|keeps) (?:\w+ )?(?:growing|climbing|rising|increasing)|(?:is|are|keeps?) (?:\w+ )?(?:leaking|hanging|crashing|failing|happening|downloading|installing|compiling|building|missing)|makes sense|understand|i see[,.!]|(?:different|another) (?:framework|library|project)
      - reproduc\w+|ticket|please|already (?:\w+ed|at|on|is|was|have|did|us\w+|set)|all along|even (?:the|with|at|on)|looking forward|(?:i|we) (?:think|guess|suppose|want|need)|would|should|could|might|(?:i|we) will (?:do|use|go|switch|change|ask|order|buy|update|upgrade|reinstall)|maybe|perhaps|probably|https?|sample data
      - (?:i|we) (?:have )?(?:double.?)?(?:checked|verified) (?:it|them|that|this|twice)
    fragments:
      - ':-?\(|😞|😢|😭|😕|🙄|🙃|/s$|还在|正在|等|没有?权限|本来就|已经是'
    examples:
      - Unfortunately, here is the log.
