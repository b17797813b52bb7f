<!-- The signs that the player may give, on either side of the hand. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Offer } from '#engine/games/played';
import { t } from '@/app/words';
import SignFace from '@/games/truco/SignFace.vue';
import { moveFocus } from './keys';

const { offers, suggested } = defineProps<{ offers: readonly Offer[]; suggested?: string }>();
const emit = defineEmits<{ give: [text: string] }>();

const signs = computed(() =>
  offers.flatMap(({ move, text }) => (move.kind === 'sign' ? { text, sign: move.sign } : [])),
);
/** The four best cards, and the rest. */
const wings = computed(() => [signs.value.slice(0, 4), signs.value.slice(4)]);
</script>

<template>
  <div class="signs" role="group" :aria-label="t('truco.giveSign')" @keydown="moveFocus">
    <div v-for="(wing, index) in wings" :key="index" class="wing">
      <p v-if="index === 0">{{ t('truco.giveSign') }}</p>
      <button
        v-for="{ text, sign } in wing"
        :key="sign"
        :class="{ suggested: text === suggested }"
        :data-first-choice="text === suggested ? '' : undefined"
        :title="t(`truco.gestures.${sign}`)"
        @click="emit('give', text)"
      >
        <SignFace :sign />
        {{ t(`play.signs.${sign}`) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.signs {
  position: absolute;
  inset: auto var(--space-3) var(--space-2);
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: calc(var(--card-width) * 3.3);
  align-items: end;
  font-size: var(--text-sm);
  line-height: 1.05;
  pointer-events: none;
}

.wing {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-1);
}

p {
  grid-column: 1 / -1;
  margin-bottom: var(--space-1);
}

button {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 46px;
  padding: 2px var(--space-1);
  border: 1px solid rgb(255 255 255 / 30%);
  border-radius: var(--radius);
  background: var(--baize-deep);
  color: inherit;
  text-align: left;
  pointer-events: auto;
}

button:hover {
  border-color: var(--gold);
}

.suggested {
  box-shadow: 0 0 0 5px var(--gold);
}

@container felt (width < 980px) {
  svg.sign-face {
    display: none;
  }

  button {
    min-height: 38px;
    padding-block: 0;
  }
}
</style>
