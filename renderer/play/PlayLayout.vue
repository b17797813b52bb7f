<!-- The baize, with a column of paper beside it. -->
<template>
  <div class="layout">
    <slot />
    <aside><slot name="side" /></aside>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 19.5rem;
  gap: var(--space-3);
  height: 100%;
  padding: var(--space-3);
}

aside {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-height: 0;
}

/* A large screen gets the same table, larger: words and buttons grow with the cards. */
@media (width >= 1560px) and (height >= 820px) {
  .layout {
    zoom: 1.15;
  }
}

@media (width >= 1800px) and (height >= 930px) {
  .layout {
    zoom: 1.35;
  }
}

/* With large text the score and the hint stay beside the cards, and scroll by themselves. */
@media (width < 1120px) or (height < 530px) {
  .layout {
    grid-template-columns: minmax(0, 1fr) clamp(11.5rem, 26vw, 19.5rem);
    gap: var(--space-1);
    padding: var(--space-1);
  }

  aside {
    gap: var(--space-1);
    overflow: auto;
    font-size: var(--text-sm);
  }

  aside :deep(.button) {
    padding-inline: var(--space-2);
    outline-offset: -3px;
  }

  /* Whatever the column has just been asked to say takes the sheet's place. */
  aside:has([role='status'] p) :deep(.sheet) {
    display: none;
  }
}

@media (height < 420px) {
  aside :deep(:is(.sheet, .button)) {
    zoom: 0.75;
  }
}
</style>
