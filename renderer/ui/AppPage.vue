<!--
  A screen. In a low window, as with large text, its header is one line: `actions`, and whatever on the
  page has the class `folds`, wait behind one button, so that the screen opens on its content.
-->
<script setup lang="ts">
import { ArrowLeft, ChevronDown, ChevronUp } from '@lucide/vue';
import { onMounted, ref, useTemplateRef, watch } from 'vue';
import { useRoute, type RouteLocationRaw } from 'vue-router';
import { t } from '@/app/words';
import AppButton from './AppButton.vue';

defineProps<{
  title: string;
  subtitle?: string;
  /** The subtitle is a warning, and never folds. */
  warns?: boolean;
  /** Where the arrow beside the title leads. */
  back?: RouteLocationRaw;
  backLabel?: string;
  narrow?: boolean;
}>();
defineSlots<{
  default: () => unknown;
  actions?: () => unknown;
  /** The obvious next action, which never folds. */
  next?: () => unknown;
}>();

const route = useRoute();
const heading = useTemplateRef('heading');
const isFolded = ref(true);

/** So that the keys scroll the page, Tab starts at its top, and a screen reader says where it is. */
function takeIdleFocus(): void {
  if (document.activeElement?.closest('main, [role="dialog"]')) return;
  heading.value?.focus({ preventScroll: true });
}

onMounted(takeIdleFocus);
watch(() => route.path, takeIdleFocus, { flush: 'post' });
</script>

<template>
  <div class="page stack" :class="{ narrow, folded: isFolded }">
    <header class="row">
      <AppButton v-if="back" :icon="ArrowLeft" :to="back" :label="backLabel ?? t('app.back')">
        <span class="back">{{ backLabel ?? t('app.back') }}</span>
      </AppButton>
      <div class="titles">
        <h1 ref="heading" tabindex="-1">{{ title }}</h1>
        <p v-if="subtitle" class="muted" :class="{ folds: !warns }">{{ subtitle }}</p>
      </div>
      <AppButton
        class="fold"
        variant="quiet"
        :icon="isFolded ? ChevronDown : ChevronUp"
        :aria-expanded="!isFolded"
        @click="isFolded = !isFolded"
      >
        {{ t(isFolded ? 'app.unfold' : 'app.fold') }}
      </AppButton>
      <div v-if="$slots.actions" class="actions row folds">
        <slot name="actions" />
      </div>
      <slot name="next" />
    </header>
    <slot />
  </div>
</template>

<style scoped>
.page {
  max-width: 90rem;
  margin: 0 auto;
  padding: var(--space-4) var(--space-5) var(--space-7);
}

.narrow {
  max-width: 58rem;
}

h1 {
  outline: none;
}

.titles {
  flex: 1 1 20rem;
  min-width: 0;
}

@media screen and (height < 32rem) {
  .page {
    padding-top: var(--space-1);
  }

  .back {
    display: none;
  }

  .titles {
    flex-basis: 0;
  }

  .actions {
    flex-basis: 100%;
    order: 1;
  }

  .folded h1 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}
</style>
