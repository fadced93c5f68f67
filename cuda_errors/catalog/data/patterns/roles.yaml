# Whose set-up the version, GPU or platform at `@` is, and whether it works. Most patterns see one clause.
patterns:
  - id: success
    rules:
      - works|worked|succeeds|succeeded|solved|resolved|helped|disappeared|disappears
      - does|did|all|both|things|they|now work
      - used|seem|seems|appear|appears to work
      - got _{1,3} to work
      - is|was|its|now|it|started|been|everythings ADVERB? working
      - they|both|things are ADVERB? working
      - run|runs|ran|running|work|working|train|trains|trained|build|builds|compiles|loads|passes|went ADVERB? FINE
      - is|was|are|its|thats|everythings ADVERB? fine|ok|okay|gone
      - ^ working setup|set|config|configuration|version|versions|combination
      - fixed it|the|this|that|my|by|in|after|when|with|for|now|STOP|,|:|)|$
      - fixes|solves|resolves it|the|this|my
      - did the trick
      - did it STOP|,|$
      - went|goes away
      - all good
      - fix|solution for? me? was|is
      - no|without any|more|such? TROUBLE
      - NEGATION had|have|see|get any|this|the|that? more|such? TROUBLE
      - NEGATION longer? happen|happens|occur|occurs|appear|appears|crash|crashes|fail|fails|reproduce
      - no longer see|get
    examples: [It works with @, "@ ran fine", The error no longer occurs]
    counter_examples: [I am working with @, With a fixed seed on @]
  - id: solved
    rules:
      - solved|fixed|resolved
      - did the trick
      - went away
      - works|working|fine|gone now
      - now it|everything? is? works|working|runs
      - it|that|this worked
    examples: ["Solved, thanks", It works now]
  - id: doubt_before  # sees the words before a success
    rules:
      - NEGATION|MODAL|if|whether|hope|hopefully|will|maybe|wonder|how|be|want|trying !,|STOP* $
      - nvcc|smi|devicequery|samples|WE have? $
    examples: [It has not, I hope that, nvidia-smi]
    counter_examples: ["It did not at first, then it"]
  - id: question_after  # sees the words after a success
    rules: [^ !STOP* QUESTION_MARK]
    examples: ["with this?"]
  - id: failure
    rules:
      - fail|fails|failed|failing|crash|crashes|crashed|crashing|broke|breaks|broken|hang|hangs|still
      - throw|throws|raise|raises|persist|persists|returned
      - no luck|avail
      - is|came|comes back
      - same TROUBLE|result
      - get|gets|got|getting|give|gives|see ARTICLE following? TROUBLE
      - NEGATION work|works|worked|working|help|helps|helped|fix|fixed|solve|solved|run|running
    examples: [It still fails, "That didn't help"]
  - id: relapse
    rules:
      - TROUBLE|it is|came|comes back
      - TROUBLE|it returned|reappears|reappeared
    examples: [the error is back]
  - id: changed_to
    rules: [CHANGED _* @]
    examples: [I upgraded to @]
  - id: new_state
    rules: [CHANGED|now|finally|ended|current|currently|solution|fix _* @]
    examples: [I ended up with @]
  - id: left_behind
    rules:
      - from|had|replaced|replacing|uninstalled|uninstalling|removed|removing ARTICLE? old? !to|with|and|#|,{0,2} @
      - instead|rather|was of|than|using|on ARTICLE? old? !to|with|and|#|,{0,2} @
    examples: [I went from torch @, instead of the old @]
    counter_examples: [I went from 1.12 to @]
  - id: about_that  # a sentence that tells how the one before it turned out
    rules:
      - ^ ,|-|—|:? and|then|so? that|this|it|now|everything|all|problem|works|worked|fixed|solved
      - ^ ,|-|—|:? and|then|so? the|no TROUBLE|more
      - ^ after that
    examples: [That fixed it, and the error is gone]
  - id: required  # also read in code: pip's demands, and a message's remarks on other releases
    rules:
      - requires|require|required|needs !,|STOP|grad{0,6} @
      - WE|you need to install|upgrade|downgrade|update !,{0,5} @
      - depends|dependency on|of !,{0,5} @
      - was built for !,{0,5} @
      - requirement|requirements is|are|of !,|STOP* @
      - please _? CHANGE_TO|reinstall !,|STOP* @
      - you MODAL|can|need|must !,|STOP* @
      - minimum|recommend|recommends|recommended|recommending|suggest|suggests|suggested|suggesting !,|STOP* @
      - support|supports|supported !STOP{1,5} such|e as|. g? .? !STOP|)* @
      - at least !,|STOP* @
      - deprecated|removed|dropped !,|STOP{0,3} in|since|after !,|STOP{0,3} @
      - been|was added in|since !,|STOP{0,2} @
      - will|may !,|STOP{0,5} error|default|change|changed|required in|from !,|STOP{0,3} @
      - in|since|from|of|with _{0,2} @ , we changed|require|now|deprecated|removed|will
      - starting|beginning in !,{0,2} @
      - "@ !,|({0,7} ( you have"
      - ^ in _{0,2} @ ,? this|it will
    unless: ["( you have !){0,4} @", as your @]
    examples: [xformers requires torch==@, "In PyTorch @, we changed the default value", It will be removed in torch @,
      Please install PyTorch with CUDA @]
    counter_examples: ["xformers requires torch==2.0.1, but you have torch @"]
  - id: proposed
    rules:
      - should|shall|do|can|could|must WE _? CHANGE_TO|go !,|STOP* @
      - WE will|MODAL _? CHANGE_TO !,|STOP* @
      - ill|well try|upgrade|downgrade|install|switch|buy|update !,|STOP* @
      - going to try|buy !,|STOP* @
      - planning|plan|want to buy|get|upgrade|downgrade !,|STOP* @
      - thinking of|about !,|STOP* @
      - considering !,|STOP* @
      - docs|doc|documentation|readme|tutorial|guide|website|paper|author|authors|repo
        say|says|state|states|use|uses|used|trained|ran|mention|mentions|list|lists !,|STOP* @
    unless: ["try to !CHANGE_TO"]
    examples: [Should I upgrade to @, "I'll try torch @", The paper used 8 @]
  - id: lacked
    rules:
      - have|has|got|own|is|are no a|an|any|access? to? ARTICLE? nvidia|COUNT? @
      - NEGATION have|own|afford|get|got|buy|rent|find|use|using|access any|access|to? to? ARTICLE? nvidia|COUNT? @
      - without a|an|any @
      - wish|if WE had ARTICLE|COUNT? @
      - 没|无 有? @
      - 买 不 起 @
    examples: [We have no @ here, "I don't have access to an @", "I can't afford an @", 没有@]
    counter_examples: [I have no luck on the @]
  - id: corrected
    rules:
      - ^ sorry|oops|correction|typo ,|:|-|STOP _{0,9} @
      - WE meant _* @
      - WE was|were wrong _* @
      - ^ actually _{0,6} @
      - ^ 抱|更 歉|正 _{0,6} @
      - ^ 不 好 意 思 _{0,6} @
      - my mistake|bad _* @
      - 写|说|打 错 _* @
    unless: [also|too|still|same|tried|CHANGED]
    examples: ["sorry, torch @", I meant @]
    counter_examples: [Sorry for the late reply. It is @]
  - id: someone_elses
    rules:
      - colleague|colleagues|coworker|coworkers|friend|friends|teammate|teammates|someone|somebody _* @
      - another|other user|users|people _* @
    examples: [My colleague has @]
  - id: yours
    rules:
      - your !to|,{0,2} @
      - youre|you are|were|seem? to? be? using|running|on !to|,{0,2} @
      - you|youve have? installed|have !to|,{0,2} @
    unless:
      - if|unless|whether|once|when|sure|ensure|case _* @
      - do|are|did|have you _* @
    examples: [You are using torch @, Your @]
    counter_examples: [If you are using torch @]
  - id: mine
    rules:
      - my|mine|our
      - for me
      - WE am|are|was|were? ADVERB? using|running|on|seeing|getting|having|facing|working|experiencing
      - WE have|had? ADVERB? have|had|use|used|run|ran|get|got|see|tried|tested|installed|upgraded|downgraded|updated
      - WE have|had? ADVERB? hit|met|encounter|encountered|encountering
      - ^ running|tested|testing|using|seeing
      - same|similar here|TROUBLE|question|thing
      - me too
      - also|too have|having|get|getting|see|seeing|facing|hit|experience|experiencing|encountered|encountering
      - ^ + 1
    examples: [Same here, "I'm on @"]
  - id: instruction
    rules:
      - you|your|youre|try|please|should|could|would|consider
      - recommend|recommends|recommended|suggest|suggests|suggested
      - make|need sure|to
      - ^ -? install|use|upgrade|downgrade|update|switch|run|download|check
    examples: [Could you try @, Install @]
  - id: experience
    rules:
      - WE|me|my|our|worked|succeeded|helped
      - "!was|been solved"
      - did the trick
      - went away
      - fixed it|the|this
      - work|works fine|well|now|great
    examples: [That fixed it for me]
    counter_examples: [This was fixed in @]
  - id: setup_heading
    rules:
      - environment|env|version|versions|config|configuration|machine|combination|system
      - setup !.
      - "works|worked fine? with|on|in? STOP|: $"
    examples: ["It works in this environment:", "Works with:"]
    counter_examples: ["It works on the CPU:"]
  - id: clause_end
    regexes:
      '[.!?] |[\n;]| [-—]\s': it fails; then
      '(?a:\b(?:but|however|whereas|while|although|though|yet|except|until|before|because)\b)': fine until
      ',(?= (?:and )?(?:i|we|it|my|so|now|then|not|which)\b)': on the cpu, and i
      ',(?:(?<=works,)|(?<=fine,)|(?<=fails,))': "2.2 works, 2.3 doesn't"
      ' and (?=i[ '']|my |(?:it |now |then )?(?:fail|crash|not\b|\w+ version ))': on the cpu and it fails
  - id: in_a_path  # so in a traceback, and not in a sentence
    regexes: {'@[/\\](?:site|dist|lib|include)': python@/site-packages}
  - id: program_output  # sees a code block
    regexes:
      'traceback \(most|file "|-packages[/\\]|error:': "keyerror: 3"
      '(?:pytorch|driver) version:': "pytorch version: 2.1"
