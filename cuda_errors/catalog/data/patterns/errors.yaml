# Whether the writer claims to have had the error at `@`. Each pattern sees one clause.
patterns:
  - id: error_denied
    rules:
      - NEGATION|zero|unlike FILLER* @
      - NEGATION !,{1,6} or|nor FILLER* @
      - NEGATION !,{1,6} , _{1,6} or|nor FILLER* @
      - NEGATION !,{1,6} , FILLER* @ TROUBLE? ,|or|nor
      - rule|rules|ruled out FILLER* @
      - rather|instead|free|different|unrelated than|of|from|to FILLER* @
      - 避|防 免|止 FILLER* @
      - "@ TROUBLE? ,? is|was|are not the|a|an|my|what|it"
      - "@ TROUBLE? ,? isnt|wasnt|arent the|a|an|my|what|it"
      - "@ TROUBLE? ,? is|was ruled out"
      - "@ TROUBLE? ,? which is? not|isnt my|the|what"
      - "@ TROUBLE? ,? never happens|happened|occurs|occurred|appears|appeared|shows|showed"
      - "@ TROUBLE? ,? does|did? not|doesnt|didnt happen|occur|appear here|at|.|,|$"
      - "@ TROUBLE? ,? and|but there? BE|found|see|saw none"
      - "@ TROUBLE? counter|counters|count|counts? is|are all? zero"
      - "@ errors|events|count? in|since|over|seen|found|detected _{0,5} : 0 $"
      - "@ errors|events|count :? 0 $"
    unless:
      - NEGATION it|that|this|them? WE|it|you FILLER* @
      - cannot|cant|couldnt|none|nothing !be|like FILLER* @
      - cannot|cant|couldnt|none|nothing @
    examples: [There is no @, It is not the usual @, No OOM or @ so far, "Not a CUDA error, @ or timeout", 不是@,
      "@ is not my problem", "@ errors in the last 24h: 0"]
    counter_examples: [No matter what I do I get @, Without it I get @, I can't get rid of this @]
  - id: error_supposed
    rules:
      - MODAL|youll|youd|whether|potential|possible|fear|risk|risking|expect|expecting FILLER* @
      - suppose|imagine|thought|assumed|suspect|suspected|guess|maybe|perhaps FILLER* @
      - can cause|lead|result|trigger FILLER* @
      - you|one will|can FILLER* @
      - if|unless ARTICLE|some? !not|so|, FILLER* @
      - if|unless @
      - if turning|setting|using|doing|enabling|disabling _{1,3} cause|causes a|an? @
      - "@ TROUBLE? ,? if it ever"
      - happen if|when _{1,3} FILLER* @
      - should ARTICLE|one|any _ FILLER* @
      - in case FILLER* @
      - when|whenever you|someone|one|people|there FILLER* @
      - worried|afraid|scared|concerned that? _? will|ill? FILLER* @
      - possibility|chance|danger of FILLER* @
      - check|checked|look|looked|watch|searched|grepped !,{0,3} for FILLER* @
      - to|that|this|it|which|and|for|will|how|help|helps avoid|avoids|avoiding|prevent|prevents|preventing FILLER* @
      - prevent|prevents|preventing _ from FILLER* @
      - ^ in? order? to avoid|prevent !,* @
      - to|that|which|and|for|will|how catch|handle|detect|simulate|recover|raise FILLER* @
      - do|can|should WE|you catch|detect|simulate|provoke FILLER* @
      - catches|catching FILLER* @
      - retry|retrying|except|catch on|after|for|around FILLER* @
      - guard|help|helps|precaution|precautions|protect|protects|protection|safeguard against FILLER* @
      - section|page|entry titled|called|on|about FILLER* @
      - ^ i know how to fix|solve|handle FILLER* @
      - read|heard|warned me|us? about|of|that FILLER* @
      - read|heard that _{1,4} FILLER* @
      - people|others|docs|colleague|friend|someone say|says|said|told|warned me|us? that? _{0,4} FILLER* @
      - threads|posts|topics|questions|answers _{0,2} are about FILLER* @
      - ^ can|will|does _ FILLER* @
      - ^ might|could !you|someone|anyone|somebody|anybody{1,4} give|cause|trigger me|us? a|an? @
      - ^ would|will|wouldnt|shouldnt !you|someone|anyone|somebody|anybody|fix|solve|help* @
      - ^ does|will _ raise|throw|give a|an _ on|for|if a|an? @
    unless:
      - if|unless _+ i|we FILLER* @  # "if I run it I get an OOM": the condition is over before the error is named
      - if|unless _+ it throws|runs|gives|shows|raises|fails|crashes|gets|goes|hits|causes|reports|dies FILLER* @
      - how|way|ways|what|anything|tried|trying _* avoid|prevent|avoiding|preventing _* @
      - why _* @
      - what MODAL|can !happen _* @
    examples: [Would a 13B model give @, I am worried this will @, If you see @, To avoid an @ I chose a small batch]
    counter_examples: [If I run it I get @, How to avoid @, What could cause @]
  - id: error_would_be_seen  # Who writes "it would throw" and then a whole exception has seen it.
    rules: [would _* @]
    unless: [you _* @]
    examples: [Otherwise it would throw @]
    counter_examples: [You would see @]
  - id: denial_inside  # within the words that a paraphrase matched
    rules: [NEGATION|zero missing|unexpected|size|shape|illegal|invalid]
    examples: ["load_state_dict is happy, with no missing keys"]
  - id: error_clause_start
    regexes:
      '[.!?;] | [-–—] ': "no luck. "
      '(?<!error): ': "it said: "
      ', (?:and |so )?(?=i |it |we |just |only )': "no warning, so i "
      '\b(?:but|however|yet|until|now|then)\b': no warning but
  - id: error_line  # where a `broad` wording counts
    regexes:
      '(?i:error\b|\bfatal\b|warning:|\bfailed\b)': FATAL
      '(?i:\b[EF]\d{4} |: [EFW] )': E0412 10:02:03
  - id: source_code  # names an error without reporting it; sees the line
    regexes:
      '(?:^|[\s>])raise [\w.]+\((?!.*\) +(?:from \w+ )?@).*@': raise RuntimeError("@
      '(?:^|[\s>])(?:throw [\w:]+\(.*|catch ?\([\w\s:&.]*|class (?:\w+\([\w.]*)?)@': catch (const c10::@
      '^\W*(?:\d+\s+)?(?:except\b[\w\s.,()]*|(?:case|return|raise|throw) [\w:.]*)@': 12  except (KeyError, @
      '^\W*(?:\d+\s+)?(?:assert\b.*["'']|define\b|from [\w.]+ import\s).*@': from torch import @
      '^\W*(?:\d+\s+)?[\w.]+ ?= ?[(\[{]?f?(?P<quote>["'']{3}|["''])(?:(?!(?P=quote))[^#])*@': message = "@
      '^\W*(?:\d+\s+)?(?:el|else )?if[ (](?!(?:[iI]|you|we|it|the) ).*(?:[=!]=| is | in |@(?=:)).*[:{]\s*$':
        "if code == @:"
      '\b(?:print[fl]?n?|fprintf|warn(?:ing)?|(?:log(?:ger|ging)?|console|re)\.\w+)\([^)]*@': logger.info("@
      '\b(?:TORCH_CHECK|AT_ERROR|raises|assertRaises\w*|suppress|filterwarnings)\([^)]*@': pytest.raises(@
      '\b(?:isinstance|startswith|endswith|contains|find)\([^)]*@': isinstance(error, @
      '^\s*# .*\b(?:avoids?|prevents?|work ?around)\b.*@': "# this avoids @"
      '\btest_\w*@': test_retries_@
      '^[\s>-]*\d+\s{2,}f?["''][^"'']*@': '--> 205    "@'
      '^\s{2,}["''][^"'']{1,80}["''],\s*$': '    "@",'
      '[=!]= ?["'']?[\w:.]*@': status == @
      '\bgrep [^|,.]{0,40}@': dmesg | grep -i @
      '<< ?"[^"]*@': std::cerr << "@
      '@[^"''\n]{0,60}["''] (?:not )?in (?:str\(|repr\()': '"@" in str(error)'
      '@[^"''\n]{0,60}["''] (?:not )?in [a-z_]\w*(?:\.\w+|\[\d\]|\(\))*(?::\s*$| (?:or|and) ["'']|\))': '"@" in text:'
      '@[^"''\n]{0,60}["''] (?:not )?in [a-z_]\w*\.(?:args\b|message\b|lower\(|stderr\b)': '"@" in error.args[0]'
      '@\)? as \w+:': "@) as error:"
    counter_examples: ['raise OSError("gone") @', "out = model(x)  # @", 'I get "@" in PyTorch']
  - id: string_in_a_call  # sees the lines above too
    regexes:
      ? "(?:raise [\\w.]+|throw [\\w:]+|print|warn|log(?:ger|ging)?\\.\\w+|TORCH_CHECK)\\((?:[^()\\n]*,)? *\
        (?:\\n[ \\d]*f?[\"'].*[\"'] *)*\\n[ \\d]*f?[\"'].*@"
      : "raise OSError(\n  'Sorry. '\n  '@"
