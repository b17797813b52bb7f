<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { onMounted, useTemplateRef, watch } from 'vue';
import { useRoute, type RouteLocationRaw } from 'vue-router';
import { t } from '@/app/words';
import AppButton from './AppButton.vue';

defineProps<{
  title: string;
  subtitle?: string;
  /** Where the arrow beside the title leads. */
  back?: RouteLocationRaw;
  backLabel?: string;
  narrow?: boolean;
}>();

const route = useRoute();
const heading = useTemplateRef('heading');

/** So that the keys scroll the page, Tab starts at its top, and a screen reader says where it is. */
function takeIdleFocus(): void {
  if (document.activeElement?.closest('main, [role="dialog"]')) return;
  heading.value?.focus({ preventScroll: true });
}

onMounted(takeIdleFocus);
watch(() => route.path, takeIdleFocus, { flush: 'post' });
</script>

<template>
  <div class="page stack" :class="{ narrow }">
    <header class="row">
      <AppButton v-if="back" :icon="ArrowLeft" :to="back">
        {{ backLabel ?? t('app.back') }}
      </AppButton>
      <div class="titles">
        <h1 ref="heading" tabindex="-1">{{ title }}</h1>
        <p v-if="subtitle" class="muted">{{ subtitle }}</p>
      </div>
      <div v-if="$slots.actions" class="row">
        <slot name="actions" />
      </div>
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

header {
  column-gap: var(--space-4);
}

h1 {
  outline: none;
}

.titles {
  flex: 1 1 20rem;
  min-width: 0;
}
</style>
