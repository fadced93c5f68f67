# People often show success without saying it: "Changed it, forty epochs so far." One of these signs is enough
# only in a short answer to advice that holds no failure, question, promise or bad sign.
cues:
  - id: good_sign
    kind: good_sign
    phrases:
      - works|worked|runs|ran|trains|trained|compiles|compiled|builds|built|loads|loaded|imports|imported|installs|launch(?:es|ed)?|lives|sees|answers again|responds|avoids it|renders|finishe[sd]|complete[sd]|passes|passed|succeed\w*|surviv\w+|fits|converg\w+|match(?:es|ed)?|behaves
      - (?:is|are|been|back to|up and) (?:\w+ly |now )?(?:working|running|training|serving|learning|passing|humming|chugging|churning)
      - (?:go|goes|went|get|gets|got|getting|gone|sail\w*|made it|makes it) (?:\w+ ){0,2}(?:through|past|down|along)
      - (?:training|run|job|it|everything|server|model) (?:has |have |just )?(?:started|began|resumed|proceeds|continues|progresses)
      - (?:shows?|showing|showed|comes?|came|is|are) (?:up|back)|detected|recogni[sz]ed|picks (?:\w+ )?up
      - (?:is|are|was|were|been|looks?|seems?|went|goes|stays?|all) (?:\w+ )?(?:fine|well|ok|okay|perfect|as expected|correct|normal|sane|clean|quiet|happy|content|found|visible|usable|gone|healthy|alive|green|stable|flat|smooth|solid|true)
      - (?:much|way|far|lot) (?:better|lower|faster)|rock solid|smooth sailing|no sweat|room to spare|headroom
      - (?:sits?|sitting|stays?|staying|hovers?|hovering|holds?|holding|settles?|settled|peaks?|peaking|tops out|levels? off|plateaus?) (?:at|around|under|below|near)
      - (?:dropped|drops|fell|down) (?:from|to|by)
      - (?:for|after|over|in) (?:a|an|the|two|three|four|five|six|ten|twelve|several|\d+k?) (?:\w+ )?(?:hours?|days?|weeks?|months?|nights?|weekend|epochs?|steps|iterations|runs)
      - (?:\d+k?|two|three|four|five|ten|twenty|hundred|thousand) (?:\w+ )?(?:hours|days|weeks|epochs|steps|iterations|runs) (?:in|later|so far|straight|done|now)
      - overnight|all night|in a row|this time|at last|finally|ever since|end to end|to the end|first try
      - (?:whole|full|entire) (?:run|epoch|night|training|dataset|job)
      - (?:i|we) (?:get|got|have|see) (?:\w+ ){0,2}(?:results|output|outputs|images|predictions|numbers|gradients)
      - (?:returns?|prints?|says|reports?|gives) true
      - (?:i|we) can (?:\w+ )?(?:train|run|use|load|see|import|build|continue)
      - (?:good|nice|great) (?:call|catch|spot|eye)|owe you|my hero|genius|legend|wizard|winner|jackpot|hooray|hurray|yay|woo+hoo+|phew|voila|tada
      - (?:that|so) (?:simple|easy)|(?:feel free to|you can|can be|happy to|ok to) closed?
      - (?:under|within|below|inside) (?:the )?(?:limit|budget|\d+ ?gb)|to spare|all (?:week|day|weekend|month)
      - (?:brought|brings|got) <few>back
      - (?:epoch|step|iteration) \d+k? (?:and|now|already)
      - (?:i|we) (?:will take|can live with) (?:it|that)|fine by me|acceptable|happy with
      - '^(?:ah+|oh+|duh|oops|doh|aha)\b.*(?:of course|right|yes|indeed)|^(?:duh|d''oh)|(?:i|we) should have (?:read|seen|known|noticed|checked|thought)|embarrass\w+'
      - '^(?:running|training|loaded|done and \w+)[.!]|, (?:running|training)[.!]'
    fragments:
      - 🎉|🥳|✅|🚀|太好了|果然|没事了|正常|稳定|跑完|能跑|能用|收敛
      - '^\W*(?:(?:yes|yep|yeah|oh|wow)\W+)*it (?:does|did)(?:[.!]|, thank)'
    examples:
      - Forty epochs, all night.
      - Memory sits at 6 GB.

  # The asker has done what was advised.
  - id: acted
    kind: acted
    phrases:
      - (?:did|done|changed|applied|added|removed|switched|swapped|followed|made|set) (?:it|that|this|so|them|the change|as|what you|your)
      - (?:with|after) (?:that|this|those|these|the|your) (?:one )?(?:change|fix|patch|edit|flag|setting|line|tweak|version|build)s?
      - (?:after|by) (?:doing|changing|adding|removing|switching|setting|applying|following|moving|using)
      - (?:went|gone) with
      - '(?:swapped|replaced|changed) it|^(?:did|done|deleted|removed|added|changed|switched|swapped|moved|replaced|installed|reinstalled|upgraded|downgraded|updated|rebuilt|rebooted|lowered|reduced|halved|disabled|enabled|wrapped|put|set|applied|pinned|jumped|back on)'
      - did just that
    fragments:
      - 改了|改完|换了|加上|之后
    examples:
      - I applied that.

  - id: bad_sign
    kind: bad_sign
    phrases:
      - <problem>|traceback|stack ?trace|log|logs|below|attached|following|here is|here are|as follows
      - unfortunately|sadly|alas|ugh|hmm+|weird|strange|odd|confus\w+|wrong|bad|worse|anyway|boom|nope
      - not|no|never|nothing|none
      - reproduc\w+|ticket|please|already (?:\w+ed|at|on|is|was|have|did|us\w+|set)|all along|looking forward|(?:i|we) (?:think|guess|suppose|want|need)|maybe|perhaps|probably|https?|sample data
    fragments:
      - ':-?\(|😞|😢|😭|😕'
    examples:
      - Unfortunately, here is the log.
