<script setup lang="ts">
import { PAINT, type Livery } from '../palette';
import FigureHead from './FigureHead.vue';

defineProps<{ livery: Livery }>();
</script>

<template>
  <g>
    <path
      d="M148 184C170 168 186 186 180 202Q178 212 186 220C164 222 166 200 156 196Z"
      :fill="livery.hair"
    />
    <g :fill="livery.horse">
      <path d="M108 222L114 254L106 284H116L127 254L128 222Z" />
      <path d="M52 118L49 101L61 112Z" />
      <path
        d="M58 112C48 114 42 122 38 132L19 160C15 168 22 176 30 173C36 171 40 165 46 162C52 161 56 157 58 153C60 168 50 182 50 198L28 206C22 208 21 213 23 219L32 246L42 242L36 220L58 222L63 230L64 258L63 284H73L75 258L81 232C92 235 104 234 114 229C118 240 124 248 134 256L132 284H142L147 254C142 246 146 236 151 226C164 204 156 178 132 175C118 174 108 180 96 174C90 145 80 118 58 112Z"
      />
    </g>
    <path
      d="M63 283H73L74 292H58ZM132 283H142L143 292H127ZM106 283H116L117 292H101ZM32 246L42 242L47 250L35 256Z"
      :fill="PAINT.ink"
    />
    <path
      d="M46 122C52 104 80 106 90 132L98 172L85 166L86 158L77 152L79 144L69 138L71 130L61 126L59 118Z"
      :fill="livery.hair"
    />
    <path d="M45 135h0" stroke-width="4.5" />
    <path d="M23 163h0" stroke-width="2.6" />
    <path
      d="M27 149L39 165M55 124L54 146L36 160M52 194Q66 204 86 196"
      :stroke="livery.main"
      stroke-width="3.5"
    />
    <path d="M124 92C146 110 146 146 158 170Q138 178 118 168Z" :fill="livery.second" />
    <path d="M84 170Q110 178 138 172L140 214Q112 224 84 214Z" :fill="livery.second" />
    <path d="M87 209Q112 218 137 209" :stroke="PAINT.gold" stroke-width="3.5" />
    <path d="M126 98L145 124L155 118L161 129L141 141L120 118Z" :fill="livery.main" />
    <path d="M102 160L86 186Q84 192 88 202H103L101 192L126 172Z" :fill="PAINT.paleGold" />
    <path d="M85 198H105L103 208L105 236L82 239C80 232 91 231 92 225Z" :fill="PAINT.leather" />
    <path d="M92 92Q110 84 129 92L126 146L134 172Q112 180 91 168L96 146Z" :fill="livery.main" />
    <path d="M123 91L129 97L101 145L96 138Z" :fill="PAINT.gold" stroke-width="1" />
    <path d="M95 143H127V151H95Z" :fill="PAINT.leather" />
    <path d="M37 163Q62 182 82 148" :stroke="PAINT.leather" stroke-width="2" />
    <path
      d="M94 91C82 96 84 116 86 126L78 141L88 147L100 128C104 114 106 98 94 91Z"
      :fill="livery.main"
    />
    <circle cx="82" cy="147" r="6" :fill="PAINT.skin" />
    <FigureHead :hair="livery.hair" transform="translate(110 66) scale(-0.92 0.92)" />
    <path d="M96 87Q110 94 124 87L121 96Q110 102 99 96Z" :fill="PAINT.white" stroke-width="1.2" />
    <path
      d="M102 44C100 24 80 18 64 28C72 30 72 35 79 36C84 44 94 46 102 44Z"
      :fill="PAINT.white"
      stroke-width="1.2"
    />
    <path d="M94 52C92 28 126 28 126 52Z" :fill="livery.main" />
    <path d="M80 52Q110 42 138 52Q134 60 124 57Q110 53 96 57Q84 60 80 52Z" :fill="livery.second" />
  </g>
</template>
