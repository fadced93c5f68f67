cues:
  # A program's output pasted as prose. Its advice is nobody's remedy, and its "failed" nobody's verdict.
  - id: printed
    kind: printed
    phrases:
      - tried to allocate (?:\d\w*|more than)
      - if reserved memory is|unallocated memory is large,? try
      - see documentation for memory management
      - for debugging consider passing
      - compile with torch_use_cuda_dsa
      - kernel errors might be asynchronously reported
      - please update your gpu driver by
      - alternatively,? go to:? https?
      - to install a pytorch version that has been compiled
      - please check that you have an nvidia gpu
      - if you want to use the <few>(?:\w+ ){0,4}gpu with pytorch
      - specify retain_graph=true (?:if you need|when calling)
      - saved intermediate values of the graph are freed
      - please use torch.load with map_location
      - to use cuda with multiprocessing, you must use
      - please try to raise your shared memory limit
      - it is possible that dataloader's workers are out of shared memory
      - this might be caused by insufficient shared memory
      - rerunning with num_workers=0 may give
      - you can enable unused parameter detection
      - passing the keyword argument find_unused_parameters
      - enable anomaly detection to find
      - please set it to your cuda install root
      - please make sure to use the same cuda versions
      - please reinstall the torchvision that matches
      - use tensor.cpu\(\) to copy the tensor
      - use (?:tensor|var).detach\(\).numpy
      - changing env variable cuda_visible_devices after program start
      - try (?:increasing|decreasing) gpu_memory_utilization or
      - you can suppress this exception and fall back
      - you should consider upgrading via
      - a new release of pip
      - requirement already satisfied
      - successfully (?:installed|uninstalled|built) [a-z0-9_.-]+-\d[a-z0-9_.+-]*
      - non-zero exit status
      - most recent call last
    fragments:
      - '^\W*(?:[a-z_.]+(?:error|exception|warning)|error|warning|info|debug|critical|fatal error)(?::|\])'
      - '^\s*file "|^\W*error [a-z]+\d{3}|^\[(?:debug|info|warning|error|critical|qt|vtk|python)\]'
      - '^\W*\d\d\d\d-\d\d-\d\d[ t]\d\d:'
      - '^(?:collecting|downloading|using cached|uninstalling|installing collected packages:|attempting uninstall:) [a-z0-9_.-]+(?:$|[=<>,:]| \()'
    examples:
      - If reserved memory is >> allocated memory try setting max_split_size_mb to avoid fragmentation.

  # From here to the next comma the words are a hope, a plan or a condition.
  - id: unreal
    kind: unreal
    phrases:
      - if|whether|unless|in case|assuming
      - almost|nearly|partly|partially|used to|previously|formerly
      - anyone|anybody|someone else|those who|people who|others who|whoever
      - hop(?:e|ing|efully)|wish|wonder(?:ing)?|fingers crossed
      - (?:i|we) (?:had |\w+ly )?(?:thought|believed|assumed|expected)
      - (?:will|would|should|might|may|must|shall|ought to|going to|gonna) (?:\w+ly |also |then |just )?(?:be|have|work|fix|solve|resolve|help|do|get|make|run|try|let|report|see|check|test|mark|update|post)
      - (?:can|could) (?:\w+ly )?(?:be|have been)
      - (?:could|can) (?:work|help)
      - (?:want|wants|wanted|need|needs|trying|like|how|way|order) to (?:get|make|have|see|know|be)
      - (?:make|making) sure
      - (?:when|once|until) (?:i|we|it|this|that) (?:have|has|get|gets|is|find)
      - 'how (?:it|this|that|they|things|you|(?:the|this|these) \w+(?: \w+)?)'
      - let (?:me|us) know|(?:am|are|been|was|were|keep|started) (?:\w+ly |now |also |still )?work(?:ing|ed) (?:on|with)|(?:i|we) (?:have )?work(?:ed)? (?:on|with|in|at|for)|(?:be|being) worked on
      - (?:always )?thought (?:that|it|this)|not sure (?:that|it|this)|how about|what about|(?:perfect, |great, )?sounds|keep in mind|although you|so that
      - (?:good|glad|great|nice|happy) to (?:hear|know|learn)
      - (?:something|anything|one|code|module|version|way|library|tool|example|model)s? (?:\w+ )?that (?:works?|worked)
      - (?:i|we) (?:have )?heard
      - (?:size|length|seed|shape|resolution|value) is fixed
      - (?:download|install|build|upgrade|rebuild) is (?:now )?(?:running|going)
      - (?:solution|fix|answer|workaround) is (?:probably|maybe|unclear|unknown)
      - (?:sure|ok|okay|yes),? no problem|went through the same|you (?:describe|suggest|propose)d? (?:looks?|seems?)
      - not sure (?:the|my|your)
      - (?:i|we) (?:\w+ly )?doubt
    fragments:
      - '^no (?:problem|need|worries)\b'
      - 如果|是否|希望|能不能|能否|可不可以|应该|怎么|如何|看看
    examples:
      - I hope that fixes it.

  # The writer did the mending.
  - id: own_fix
    kind: own_fix
    phrases:
      - (?:i|we) (?:have |had )?<adverbs>(?:solved|fixed|resolved|found|figured|managed|ended up|discovered|reali[sz]ed|noticed|came up|decided|went with|got it)
      - (?:solved|fixed|resolved|working) (?:\w+ ){0,3}by
      - ^(?:fixed|solved) it|myself|my own|on my own|in the end|eventually|finally
      - instead|(?:different|another|other) (?:way|approach|route|solution)
    fragments:
      - 自己|最后|后来
    examples:
      - In the end I fixed it myself.

  # The writer tells what they changed.
  - id: action
    kind: action
    phrases:
      - (?:i|we|and) (?:have |had )?(?:just |then |simply |also |manually |finally |only )*(?:added|changed|removed|deleted|replaced|switched|swapped|moved|set|put|used|installed|reinstall\w*|uninstalled|updated|upgraded|downgraded|rebuilt|recompiled|disabled|enabled|turned|renamed|modified|edited|copied|created|wrote|rewrote|commented|called|passed|increased|reduced|lowered|converted|downloaded|restarted|rebooted|killed|reset|clicked|selected|forgot|had to|needed to|ended up|went with)
      - (?:by|after|was) (?:\w+ly |just )?(?:[a-z]+ing)
      - (?:adding|changing|removing|deleting|replacing|switching|moving|setting|using|installing|reinstalling|updating|upgrading|downgrading|disabling|enabling|calling) .*(?:fixed|solved|resolved|worked|did|fixes|solves|works)
      - (?:problem|issue|bug|cause|culprit|reason|fix|solution|trick) (?:was|is)|turn(?:s|ed) out|because|due to|caused by
      - (?:switch|went|go|roll)\w* back
    fragments:
      - 原来是|原因是|换成|改成|改为|删除|重装
    examples:
      - I replaced the cable.

  - id: thanks
    kind: thanks
    phrases:
      - thanks?|thankyou|thanx|thx|thnx|tnx|thks|ty|tysm|cheers|kudos|appreciated?|grateful|much obliged|merci|gracias|danke|obrigad[oa]|grazie
    fragments:
      - 谢|ありがとう|감사|спасибо|🙏|👍
    examples:
      - Thanks a lot!

  # The asker points at someone else's words.
  - id: credit
    kind: credit
    phrases:
      - (?:your|his|her) (?:\w+ )?(?:suggestion|solution|fix|advice|tip|trick|workaround|approach|method|patch|idea|code|example|answer|hint|instruction|step|link|explanation|snippet|recommendation|guidance|pointer)s?
      - (?:as|like|what) (?:u|@?\w\w+) (?:have |had )?(?:said|suggested|recommended|mentioned|advised|described|pointed|proposed|told)
      - as (?:suggested|recommended|advised)
      - you (?:were|are) (?:\w+ )?(?:right|correct)
      - (?:that|this) (?:has )?<adverbs>(?:seem(?:s|ed) to|worked|works|did|does|fixed|fixes|solved|solves|helped|was it|is it|was the|is exactly|is what)
      - good (?:catch|call|spot)|spot on|indeed|confirmed
      - thanks to
      - \w+ (?:had it|was|is|were) (?:\w+ly )?(?:right|correct)(?:[,.!]|$| about)
    fragments:
      - 按照?[你您]|[你您]说的|[你您]的(?:方法|建议)|确实
    examples:
      - I did as you suggested.

  - id: promise
    kind: promise
    phrases:
      - (?:will|shall|going to|gonna|about to|plan to|let me|(?:^|(?:i|we) (?:\w+ )?)(?:need|have) to|i would) (?:\w+ ){0,2}(?:try|test|check|look|give|report|see|start|investigate|experiment|dig|attempt|retry|rerun|get back|let you know)
      - have not (?:yet )?(?:tried|tested|had (?:a chance|time))
      - keep you (?:posted|updated)
      - '(?:will|shall) (?:know|wait|post|update|come back)|fingers crossed|(?:running|trying|testing|starting|building|installing|downloading) (?:it|that|this|the \w+)(?: now|[.!]|$)|kicked off|stay tuned|too early'
      - can not (?:verify|test|check|confirm|try)
      - under ?way|(?:is|are|am) looking into
      - will do (?:that|it|this|so|something)|(?:am|are) (?:switching|moving on)|still (?:testing|digging)
      - can (?:run|try|test|do) (?:that|it|this) (?:tonight|tomorrow|later|next)
    fragments:
      - 试试|试一下|试下|我去|回头
    examples:
      - I'll give it a go tomorrow.

  # The advice was not followed, so it did not fail.
  - id: unable
    kind: unable
    phrases:
      - (?:can not|could not|unable to|not able to|not allowed to|no way (?:of|to)|not want to|rather not|not afford to) (?:\w+ly )?(?:do|doing|chang|upgrad|updat|downgrad|reduc|lower|reboot|restart|touch|switch|modify|rais|increas|go)\w*
      - not (?:an option|possible|feasible|allowed)
      - (?:no|not have) (?:root|sudo|admin|permissions?)
    fragments:
      - 没有?权限|没法|不想
    examples:
      - I can't upgrade the driver on this cluster.

  - id: attempt
    kind: attempt
    phrases:
      - tried|attempted|attempts?|already (?:\w+ed|set|use|using|have|did|on|at)|experimented|played (?:around )?with|went through
      - even (?:with|after|when|at|though|using|on)
      - despite|no matter|regardless of
      - (?:i|we) (?:have )?(?:also|even) \w+ed
      - (?:i|we) (?:have )?(?:just )?(?:reduced|lowered|decreased|halved|rebooted|restarted|reinstalled|cleared|disabled|killed|downgraded)
    fragments:
      - 试过|尝试|试了|已经|即使
    examples:
      - I already tried a smaller batch.

  - id: edit
    kind: edit
    fragments:
      - '^\W*(?:final |last |second )?(?:edit(?:ed)?|update[d]?|upd|solved|resolved|solution|fixed|answer|p\.?s)\b ?#?\d* ?(?:\([^)]*\))?(?:[:.,)\]*/]| ?-|$)'
      - '^\W*(?:edit(?:ed)?|update|note) (?:to add|for|after|from|on|\w+ \w+ later)[^:.]{0,40}:'
      - '^[(\[](?:\w+ ){0,3}later[)\]]|^(?:\w+ ){0,3}later:'
      - '^\W*(?:更新|编辑|补充|已解决)'
    examples:
      - "EDIT: found it."

  - id: same_problem
    kind: same_problem
    phrases:
      - (?:i|we) (?:\w+ ){0,2}(?:have|had|having|get|got|getting|see|seeing|hit|hitting|face|faced|facing|met|meet|encounter\w*|experienc\w+|into) (?:exactly )?(?:the |a |this )?(?:exact |very )?(?:same|similar)
      - '(?:i|we) (?:am |are )?(?:also )?(?:have|had|having|get|got|getting|saw|seeing|hit|hitting|facing) (?:it|this|that)(?: <problem>)? (?:too|now|as well)'
      - same (?:here|for me|<problem> (?:here|for me|with|on))
      - me too
      - any (?:updates?|news|progress|luck|solutions?|fix)
      - (?:did|have) (?:you|anyone|anybody) (?:ever |\w+ly )?(?:solve|fix|find|found|figure|get|resolve|manage)\w*
    fragments:
      - '^\W*(?:\+1|bump|same <problem>|had the (?:exact )?same \w+)'
      - 同问|同样的问题|我也遇到|解决了吗|解决了么
    examples:
      - Same here, did you ever fix it?

  - id: advice
    kind: advice
    phrases:
      - you (?:\w+ )?(?:can|could|should|need|must|have to|may|might|want|forgot|are missing)
      - try|instead|helps?|option|alternatively|need to|consider|best|easiest|simplest|make sure|(?:i|we) (?:would )?(?:suggest|recommend)|workaround|solution|the fix
      - (?:should|will|would) (?:\w+ )?(?:work|fix|solve|help|do)
      - (?:problem|issue|error|reason) (?:here )?(?:is|comes)|because|caused by|due to
      - have you (?:tried|set|called|added|enabled)
      - (?:needs?|has|have) to be|requires?|needs
      - (?:fixed|pushed|merged|committed) (?:\w+ )?(?:in|on|to|now|fix)
    fragments:
      - '^\W*(?:(?:then|just|please|so|or|and|also|simply|first|maybe|ok|now),? )*(?:use|set|add|call|change|replace|remove|delete|install|reinstall|upgrade|update|downgrade|move|put|pass|switch|turn|enable|disable|wrap|cast|convert|keep|take|strip|drop|rename|make|build|apply|append|load|save|create|follow|see|look|start|reduce|lower|decrease|increase|raise|reboot|restart|reload|kill|run|export|pin|clone|compile|rebuild|reshape|resize|detach|clear|free|try|consider|select|choose|go|get|do not)\b'
      - 试试|建议|可以|需要|改成|改为|换成|把|应该
    examples:
      - You need to call it before the loop.

  - id: request
    kind: request
    phrases:
      - (?:can|could|would|will) you (?:please |also |maybe )*(?:post|share|provide|show|send|paste|attach|upload|give|tell|explain|describe|clarify|elaborate|print)
      - please (?:post|share|provide|show|send|paste|attach|upload|describe|open)
      - (?:what|which) (?:\w+ ){0,3}(?:are you|do you|did you|is your|have you)
      - what (?:is|are|does) (?:the|your)
      - (?:can|could) not reproduce
      - (?:will|try to) (?:\w+ )?(?:reproduce|look into|take a look|investigate|check)
      - automatic reply|out of (?:the )?office
      - for a (?:better|clearer) (?:error|message|trace)
    fragments:
      - '^(?:post|share|paste|attach|show (?:me|us)) '
      - 贴一下|发一下|提供一下|自动回复|什么版本
    examples:
      - Could you post the full traceback?

  # A change is named as what brought the problem on.
  - id: blame
    kind: blame
    phrases:
      - '^\W*(?:and )?(?:this|that|which) (?:is what |then )?(?:gave (?:me|us)|caused|led to|triggered|introduced|broke)'
      - <problem> (?:only |first )?(?:started|began|appeared|showed up|came) (?:\w+ing )?(?:only |right )?(?:after|when|since)
    examples:
      - This gave me the error.

  # A remedy is named only to warn against it.
  - id: futile
    kind: futile
    phrases:
      - (?:will|would|does|should|is) not (?:\w+ )?(?:help|fix|solve|matter|necessary|needed|required|recommended|make (?:a|any) difference)
      - unnecessary|pointless|useless|unlikely to help|nothing to do with|no effect|red herring
    fragments:
      - 没必要|不需要|没用
    examples:
      - Emptying the cache won't help.
